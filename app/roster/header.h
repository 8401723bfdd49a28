#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/roster/grid.h"

// Finding the row, or the two rows, that head a table.
namespace layon::roster {

struct Header {
    std::size_t first = 0;  // Indexes into the grid's rows.
    std::size_t last = 0;
    std::vector<std::string> headings;  // One for each of the grid's columns.
};

// The first row with a heading for the society name; else for any name; else for anything.
std::optional<Header> findHeader(const Grid& grid);

// With the row above or below, if that says which names these are.
Header headerAt(const Grid& grid, std::size_t index);

// Whether a row among the people begins another table.
bool isAnotherHeader(const Grid& grid, const Grid::Row& row);

struct HeadingCount {
    std::size_t known = 0;
    std::size_t sure = 0;
    bool hasName = false;
    bool hasSureName = false;
    bool hasSocietyName = false;
};

HeadingCount countHeadings(const Grid& grid, const Grid::Row& row);

}  // namespace layon::roster
