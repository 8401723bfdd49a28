#pragma once

#include "core/sca/state.h"

// 9.1 to 9.6: Kings and succession.
namespace layon::sca {

Checked check(const State& state, const action::Successor& action);
void apply(State& state, const action::Successor& action, Events& events);

Checked check(const State& state, const action::Proclaim& action);
void apply(State& state, const action::Proclaim& action, Events& events);

Checked check(const State& state, const action::Throne& action);
void apply(State& state, const action::Throne& action, Events& events);

Checked check(const State& state, const action::Stay& action);
void apply(State& state, const action::Stay& action, Events& events);

// 9.1 Whether a team's crown can be promised to this piece, wherever it is.
Checked mayBeSuccessor(const State& state, Team team, const Piece& heir);

// 9.3 None if the herald must proclaim.
std::optional<Heir> heirOf(const State& state, Team team);

// 10.2 (a)
void succeed(State& state, Events& events);

}  // namespace layon::sca
