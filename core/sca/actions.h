#pragma once

#include "core/sca/state.h"

// Hands each action to its section of the rules.
namespace layon::sca {

Checked play(State& state, const Action& action, Events& events);
Actions listedActions(const State& state);

}  // namespace layon::sca
