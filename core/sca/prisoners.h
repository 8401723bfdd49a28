#pragma once

#include "core/sca/state.h"

// 5.2 and 5.3: a beaten Rook and its prisoners.
namespace layon::sca {

Checked check(const State& state, const action::Release& action);
void apply(State& state, const action::Release& action, Events& events);

Checked check(const State& state, const action::Spare& action);
void apply(State& state, const action::Spare& action, Events& events);

Checked check(const State& state, const action::Kill& action);
void apply(State& state, const action::Kill& action, Events& events);

}  // namespace layon::sca
