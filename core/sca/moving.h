#pragma once

#include "core/sca/state.h"

// Section 3: moving.
namespace layon::sca {

Checked check(const State& state, const action::Move& action);
void apply(State& state, const action::Move& action, Events& events);

Checked check(const State& state, const action::Pass& action);
void apply(State& state, const action::Pass& action, Events& events);

Checked check(const State& state, const action::Promote& action);
void apply(State& state, const action::Promote& action, Events& events);

void listMoves(const State& state, Actions& actions);

// 3.6 A pawn that stands on its far rank.
const Piece* pawnToPromote(const State& state);

}  // namespace layon::sca
