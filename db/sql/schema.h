#pragma once

#include <span>
#include <string_view>

namespace layon::db {

inline constexpr int applicationId = 0x4C61794F;  // "LayO"

// The Nth takes a file from version N - 1 to N: statements, with a blank line between them.
// One that has been released is never edited. A change of schema is a new one at the end.
using Migrations = std::span<const std::string_view>;
Migrations migrations();

}  // namespace layon::db
