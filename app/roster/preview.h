#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "app/roster/choices.h"
#include "app/roster/entry.h"
#include "app/roster/sheet.h"

// What a roster comes to under the user's choices. Each struct can travel from a job. Its sentences are translated, and
// quote no cell but a heading, a society name or a team.
namespace layon::roster {

struct SheetReading {
    std::string name;
    bool isUsed = false;
    bool isHidden = false;
    std::size_t rows = 0;  // With text.

    auto fields() { return std::tie(name, isUsed, isHidden, rows); }
};

// Of the first sheet that is used. One with no heading and no text is left out.
struct ColumnReading {
    std::size_t column = 0;
    std::string letters;
    std::string heading;
    Column meaning = Column::Unused;
    std::vector<std::string> samples;  // For the marshal's eyes only.

    auto fields() { return std::tie(column, letters, heading, meaning, samples); }
};

// For the marshal's eyes only. A long one is cut short.
struct RawCell {
    std::size_t column = 0;
    std::string text;

    auto fields() { return std::tie(column, text); }
};

enum class RowKind : std::uint8_t {
    Person,
    LeftOut,     // It is meant as a person, and waits to be mended or skipped.
    Skipped,     // By the user.
    Superseded,  // Another row stands for this person.
    Header,
    Label,     // It gives the team or the role of those below.
    NotAName,  // A title, a greeting, or the header again.
    Unread,    // While there is a doubt.
};

struct RowReading {
    RowPlace place;
    std::string where;  // "Row 4", with its sheet and block if there are several.
    RowKind kind = RowKind::Person;
    std::vector<RawCell> cells;
    Entry entry;                       // As far as it could be read.
    std::vector<std::string> remarks;  // Of one that is left out, the cause.
    std::string time;

    auto fields() { return std::tie(place, where, kind, cells, entry, remarks, time); }
};

// None of them stops an import. Unanswered, both spellings are kept, and so are a namesake's stored details.
struct Question {
    enum class Kind : std::uint8_t {
        SameTeam,    // Answered in Choices::teams,
        SamePerson,  // Choices::people
        Namesake,    // and Choices::namesakes.
    };
    Kind kind = Kind::SameTeam;
    std::string words;
    RowPlace place;
    std::string typed;
    std::string other;  // What may be meant.
    Person stored;      // The namesake.

    auto fields() { return std::tie(kind, words, place, typed, other, stored); }
};

struct Preview {
    Choices choices;  // Those that it was made under, with any that were recalled. Change these, and ask again.
    std::vector<SheetReading> sheets;
    std::size_t headerRow = 0;  // 0 for none.
    std::vector<ColumnReading> columns;
    std::vector<RowReading> rows;      // In the file's order.
    std::string doubt;                 // Why nobody is read until the name's column is chosen; else empty.
    std::vector<std::string> remarks;  // Among them, each sheet and column that is not used.
    std::vector<Question> questions;

    std::vector<Entry> people() const;
    std::size_t count(RowKind kind) const;

    auto fields() { return std::tie(choices, sheets, headerRow, columns, rows, doubt, remarks, questions); }
};

// With no archive to ask (for that, see store.h). Refuses an empty or unreadable sheet, and too many people.
Result<Preview> previewOf(const Sheets& sheets, const Choices& choices = {}, const Translate& translate = {});

}  // namespace layon::roster
