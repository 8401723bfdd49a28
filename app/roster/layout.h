#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/roster/choices.h"
#include "app/roster/header.h"
#include "app/roster/sheet.h"

namespace layon::roster {

struct Source {
    std::size_t column = 0;
    Column meaning = Column::Unused;
    bool isJoined = false;  // To the others of its meaning. Else the first that is filled counts.
};

// The columns that tell of one person.
struct Block {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<Source> sources;
    std::string team;  // By its label.
};

// How a grid is to be read.
struct Layout {
    std::optional<Header> header;
    std::vector<Block> blocks;
    bool isList = false;           // One name a line, perhaps after a list mark.
    std::optional<Refusal> doubt;  // Why it must not be used until someone has chosen the name's column.

    std::vector<Column> meanings(std::size_t width) const;
};

std::optional<Header> chosenHeader(const Sheet& sheet, const Choices& choices);

// A doubt about which name is public is never settled by a guess.
Layout layoutOf(const Sheet& sheet, std::optional<Header> header, const Choices& choices);

// Column 0 is A.
std::string columnLetters(std::size_t column);

}  // namespace layon::roster
