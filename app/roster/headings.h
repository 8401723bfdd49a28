#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "app/roster/grid.h"

namespace layon::roster {

// What a column holds. The first seven are public, and in the order that they are printed.
enum class Column : std::uint8_t { Name, Title, Pronunciation, Pronouns, Group, Team, Role, ModernName, Unused };
constexpr auto spellings(Column) {
    return std::array{"name", "title", "pronunciation", "pronouns", "group", "team", "role", "modern name", "unused"};
}

constexpr bool isPublic(Column column) { return column < Column::ModernName; }

// What a heading stands for, regardless of letter case, extra spaces and a final : ? or *.
std::optional<Column> columnHeaded(std::string_view heading);

// "Name", which yields to a more exact heading such as "SCA Name".
bool isPlainName(std::string_view heading);

bool hasNameHeading(const Grid& grid, const Grid::Row& row);
std::size_t countHeadings(const Grid& grid, const Grid::Row& row);

}  // namespace layon::roster
