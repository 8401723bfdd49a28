#pragma once

#include "core/sca/state.h"

// 11.1 and 11.2: substitutions and rulings. Who may come in is for the match's line-up to say.
namespace layon::sca {

Checked check(const State& state, const action::Substitute& action);
void apply(State& state, const action::Substitute& action, Events& events);

Checked check(const State& state, const action::Remove& action);
void apply(State& state, const action::Remove& action, Events& events);

Checked check(const State& state, const action::Place& action);
void apply(State& state, const action::Place& action, Events& events);

}  // namespace layon::sca
