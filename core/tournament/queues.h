#pragma once

#include "core/tournament/state.h"

namespace layon::tournament {

// What one field has still to play: now, next, and after that.
struct Queue {
    int field = 1;
    std::vector<std::size_t> pairings;    // At most three.
    std::optional<std::size_t> waitsFor;  // The first cannot begin until this pairing has its result.
    std::optional<std::size_t> follows;   // One of the first's entrants may still be in this pairing, elsewhere.
};

// Of each field that has any left. A field's own tablet cannot know what the others have finished, so with
// `ownField` it waits for nobody who may be playing elsewhere.
std::vector<Queue> queuesOf(const State& state, int ownField = 0);

}  // namespace layon::tournament
