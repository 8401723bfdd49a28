#pragma once

#include <span>
#include <string_view>

namespace layon::db {

inline constexpr int applicationId = 0x4C61794F;  // "LayO"

// The Nth takes a file from version N - 1 to N, by its statements.
// One that has been released is never edited. A change of schema is a new one at the end.
using Migration = std::span<const std::string_view>;
using Migrations = std::span<const Migration>;
Migrations migrations();

}  // namespace layon::db
