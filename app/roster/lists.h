#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/roster/grid.h"

// Names one to a line, as in an e-mail or a document.
namespace layon::roster {

struct Line {
    enum class Kind : std::uint8_t {
        Name,
        Unlabelled,  // A name that stands outside the label above it.
        Label,
        Prose,
    };
    Kind kind = Kind::Name;
    std::string text;  // Less its list mark, or a label's colon.
};

// One for each row. If any line has a list mark, only those with one are names.
std::vector<Line> linesOf(const Grid& grid, std::span<const Grid::Row> rows, std::size_t column);

// The text of a line that heads those below it: "Marsh:" or "Team Marsh".
std::optional<std::string> labelIn(std::string_view line);

// "Fighters" or "Sign-up list", which is neither a person nor a team.
bool isListTitle(std::string_view line);

bool isMostlyMarked(const Grid& lines);

// The separator, if any, that more than half of a grid's rows hold in their first cell, list marks aside.
std::optional<char> commonSeparator(const Grid& lines);

}  // namespace layon::roster
