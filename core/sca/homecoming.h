#pragma once

#include "core/sca/state.h"

// 5.4 and 8.5: a freed prisoner or a Queen comes back to the board.
namespace layon::sca {

Checked check(const State& state, const action::PickSquare& action);
void apply(State& state, const action::PickSquare& action, Events& events);

// 10.2 (b)
void bringNextHome(State& state, Events& events);

bool hasEmptyHomeSquare(const State& state, Team team);

}  // namespace layon::sca
