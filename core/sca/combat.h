#pragma once

#include "core/sca/state.h"

// Section 4: combat.
namespace layon::sca {

Checked check(const State& state, const action::LayOn& action);
void apply(State& state, const action::LayOn& action, Events& events);

Checked check(const State& state, const action::Round& action);
void apply(State& state, const action::Round& action, Events& events);

Checked check(const State& state, const action::Forfeit& action);
void apply(State& state, const action::Forfeit& action, Events& events);

Checked check(const State& state, const action::Resume& action);
void apply(State& state, const action::Resume& action, Events& events);

// `square` is what the attacker takes by winning, if anything.
void beginCombat(State& state, CombatKind kind, Home attacker, Home defender, std::optional<Square> square,
                 Events& events);

// Whether the field is cleared for this combat, so that bystanders can be marked and can interfere.
// 11.2 It forfeits the combat, and is killed.
void removeCombatant(State& state, Home piece, const std::string& reason, Events& events);

bool hasBystanders(const Combat& combat);

// 4.8
bool isKingAgainstKing(const State& state);

}  // namespace layon::sca
