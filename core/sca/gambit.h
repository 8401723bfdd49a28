#pragma once

#include "core/sca/state.h"

// Section 2: the opening Gambit.
namespace layon::sca {

Checked check(const State& state, const action::Gambit& action);
void apply(State& state, const action::Gambit& action, Events& events);

Checked check(const State& state, const action::Opening& action);
void apply(State& state, const action::Opening& action, Events& events);

// 2.4
bool canFightGambit(const Board& board);

}  // namespace layon::sca
