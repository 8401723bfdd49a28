#pragma once

#include <span>
#include <string_view>

#include "core/match/match.h"

namespace layon {

// Every game, in the order offered.
std::span<const GameInfo> games();

Result<const GameInfo*> gameNamed(std::string_view name);

Result<Match> startMatch(Setup setup);

}  // namespace layon
