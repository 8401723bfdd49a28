#pragma once

#include "core/match/choice.h"
#include "core/sca/state.h"

// How SCA live chess looks to the engine.
namespace layon::sca {

Decider deciderOf(const State& state);
Choices choicesOf(const State& state);
int evaluationOf(const State& state);
int clearLeadOf(const State& state);

}  // namespace layon::sca
