#pragma once

#include <set>
#include <vector>

#include "core/review/timeline.h"

namespace layon::review {

enum class Detail : std::uint8_t {
    Outcomes,  // Each move, and how each combat ended.
    Blows,     // Each request for passage, challenge and round too.
};

// The start, and the steps that the public would want to hear of again: no hold, clock, clearing or private note,
// unless the chronicler has marked it.
std::vector<Happening> logOf(const Match& match, Detail detail);

// Those that do something in a step, or have something done to them.
std::set<Home> piecesIn(const Step& step);

}  // namespace layon::review
