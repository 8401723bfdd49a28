#pragma once

#include "core/sca/state.h"

// 9.7, 9.8 and 12.4: how a match is won.
namespace layon::sca {

Checked check(const State& state, const action::FinalCombat& action);
void apply(State& state, const action::FinalCombat& action, Events& events);

bool onlyKingsStand(const State& state);
void beginFinalCombat(State& state, Events& events);

// 9.8 Ends the match if a team without a King has lost.
void judgeKinglessTeams(State& state, Events& events);

}  // namespace layon::sca
