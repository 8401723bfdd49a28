#pragma once

#include "core/sca/state.h"

// Section 10: the order of events.
namespace layon::sca {

// After an action: does whatever follows by itself, until the match waits at a prompt again.
void advance(State& state, Events& events);

}  // namespace layon::sca
