#pragma once

#include <cstddef>

namespace layon::limits {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
inline constexpr std::size_t rosterBytes = 16 * mebibyte;
inline constexpr std::size_t unpackedWorkbookBytes = 64 * mebibyte;
inline constexpr std::size_t rosterPeople = 10'000;
inline constexpr std::size_t rosterRows = 2 * rosterPeople;  // Rows with text: titles and bad rows count too.
inline constexpr std::size_t rosterColumns = 16'384;         // As in a spreadsheet.

}  // namespace layon::limits
