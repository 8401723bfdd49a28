#pragma once

#include <compare>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "app/roster/column.h"

// What the user has said about a roster. Whatever is not said is guessed. Each struct can travel to a job.
namespace layon::roster {

struct RowPlace {
    std::size_t sheet = 0;  // From 0, among all the workbook's.
    std::size_t row = 0;    // From 1, as in a spreadsheet.
    std::size_t block = 0;  // From 0, of those side by side.

    auto fields() { return std::tie(sheet, row, block); }
    friend auto operator<=>(const RowPlace&, const RowPlace&) = default;
};

struct ColumnChoice {
    std::size_t column = 0;
    Column meaning = Column::Unused;

    auto fields() { return std::tie(column, meaning); }
};

// The text stands in place of whatever the row has for that field. A name makes a person of a row that was none.
struct Edit {
    RowPlace place;
    Column field = Column::Name;
    std::string text;

    auto fields() { return std::tie(place, field, text); }
};

// If the two are equal, it is right as it stands, and is not asked about again. A team may be meant as none.
struct Spelling {
    std::string typed;
    std::string meant;

    auto fields() { return std::tie(typed, meant); }
};

// They are the stored person. To say that they are not, give the row another name with an Edit.
struct NamesakeAnswer {
    std::string name;
    bool replacesDetails = false;

    auto fields() { return std::tie(name, replacesDetails); }
};

struct Choices {
    std::vector<std::size_t> sheets;
    bool asList = false;                   // Each line is one whole name.
    std::optional<std::size_t> headerRow;  // As a spreadsheet numbers it; 0 for none.

    // Columns with one meaning are joined, in this order. They hold for each sheet with the first one's headings.
    std::vector<ColumnChoice> columns;

    // A block begins where the first heading comes again, or else at each column that is chosen for the name.
    bool sideBySide = false;

    std::vector<Edit> edits;  // A later one stands.
    std::vector<RowPlace> skipped;
    std::vector<Spelling> teams;
    std::vector<Spelling> people;
    std::vector<NamesakeAnswer> namesakes;

    bool recalls = true;  // Whether to add what was chosen for the last sheet with these headings.

    auto fields() {
        return std::tie(sheets, asList, headerRow, columns, sideBySide, edits, skipped, teams, people, namesakes,
                        recalls);
    }
};

}  // namespace layon::roster
