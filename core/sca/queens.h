#pragma once

#include "core/sca/state.h"

// Section 8: winning back a captured Queen.
namespace layon::sca {

Checked check(const State& state, const action::Ransom& action);
void apply(State& state, const action::Ransom& action, Events& events);

Checked check(const State& state, const action::Challenge& action);
void apply(State& state, const action::Challenge& action, Events& events);

const Piece* capturedQueen(const State& state, Team team);

}  // namespace layon::sca
