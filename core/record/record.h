#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/match/match.h"
#include "core/record/setup_reader.h"

// The .layon text of a match (docs/record-format.md).
namespace layon::record {

inline constexpr int formatVersion = 1;

// One action with no time before it: the inverse of spell(Action).
Result<Action> readAction(std::string_view line);

// Reads a record line by line, so that it can be played as it comes.
class Reader {
public:
    // Takes the next line, without its line end. Gives the entry if it is an action; the set-up is then complete.
    Read<std::optional<Entry>> take(std::string_view line);

    // The match that the set-up lines describe. A refusal names the line at fault.
    Read<Match> start() const { return m_setup.start(); }

    std::size_t lineNumber() const { return m_line; }
    bool isPastSetup() const { return m_time.has_value(); }

private:
    Result<std::optional<Entry>> read(std::string_view line);

    SetupReader m_setup;
    std::size_t m_line = 0;
    std::size_t m_bytes = 0;
    std::optional<Millis> m_time;  // Of the latest action.
};

// A line ends at LF, CRLF or CR. The first takes one off `text`.
std::string_view takeLine(std::string_view& text);
std::vector<std::string_view> splitLines(std::string_view text);

// `seen` is called at the start and after each action.
Read<Match> replay(std::string_view text, const std::function<void(const Match&)>& seen = {});

// A text may hold several records, each from its `layon` line, as `export` writes them.
struct Part {
    std::string_view text;
    std::size_t linesBefore = 0;
};
std::vector<Part> splitRecords(std::string_view text);

// A public record has no modern names, and its private notes are left empty.
enum class Audience : std::uint8_t { Public, Marshal };

std::string write(const Match& match, Audience audience);
std::string writeSetup(const Setup& setup, Audience audience);
std::string writeEntry(const Entry& entry, Audience audience);  // One line, with no line end.

}  // namespace layon::record
