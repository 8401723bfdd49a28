#pragma once

#include "core/sca/state.h"

// 12.1: the marshal sets the match to what stands on the field.
namespace layon::sca {

Checked check(const State& state, const action::PlayStands& action);
void apply(State& state, const action::PlayStands& action, Events& events);

}  // namespace layon::sca
