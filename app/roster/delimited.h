#pragma once

#include <functional>
#include <string_view>

#include "app/roster/grid.h"

namespace layon::roster {

inline constexpr std::string_view separators = "\t;,";
inline constexpr char noSeparator = '\0';  // Each line is one cell.

using IsLastRow = std::function<bool(const Grid& grid, const Grid::Row& row)>;

// Splits decoded text into cells, to its end or to the first row that `isLast` accepts.
Result<Grid> readDelimited(std::string_view text, char separator, const IsLastRow& isLast = {});

}  // namespace layon::roster
