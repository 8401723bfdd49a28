#pragma once

#include "core/sca/state.h"

// Section 7: a Knight's passage.
namespace layon::sca {

Checked check(const State& state, const action::Passage& action);
void apply(State& state, const action::Passage& action, Events& events);

// 7.1 With no `via`, the route with fewer occupied squares, and the long leg first on a tie.
Result<Route> routeFor(const State& state, const action::Move& move);

// 10.2 (c) Walks the Knight on, to its next question or to the end of its move.
void walkRoute(State& state, Events& events);

}  // namespace layon::sca
