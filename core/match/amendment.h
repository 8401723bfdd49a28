#pragma once

#include <optional>
#include <vector>

#include "core/match/match.h"

namespace layon {

// 12.7 One tap that changes an old entry, and plays the later ones again as far as they can be.
struct Amendment {
    Actions actions;
    std::vector<std::size_t> dropped;  // The later steps that cannot be, latest first.
    Moment after;
};

// With no replacement, the entry is left out.
Result<Amendment> amendmentOf(const Match& match, std::size_t step, const std::optional<Action>& replacement);

}  // namespace layon
