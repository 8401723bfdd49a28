#pragma once

#include <string_view>
#include <vector>

#include "core/match/match.h"

namespace layon::review {

// The numbers of the rules by which a step came out as it did, in the order in which they applied.
std::vector<std::string_view> rulesBehind(const Match& match, std::size_t step);

}  // namespace layon::review
