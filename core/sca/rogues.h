#pragma once

#include "core/sca/state.h"

// Section 6: interference and Rogues.
namespace layon::sca {

Checked check(const State& state, const action::Interfere& action);
void apply(State& state, const action::Interfere& action, Events& events);

Checked check(const State& state, const action::Crossed& action);
void apply(State& state, const action::Crossed& action, Events& events);

Checked check(const State& state, const action::Strike& action);
void apply(State& state, const action::Strike& action, Events& events);

Checked check(const State& state, const action::Rogue& action);
void apply(State& state, const action::Rogue& action, Events& events);

Checked check(const State& state, const action::Hunt& action);
void apply(State& state, const action::Hunt& action, Events& events);

Checked check(const State& state, const action::Stand& action);
void apply(State& state, const action::Stand& action, Events& events);

}  // namespace layon::sca
