#pragma once

#include "core/sca/state.h"

// 4.2 and 4.8: who has left the field.
namespace layon::sca {

Checked check(const State& state, const action::Cleared& action);
void apply(State& state, const action::Cleared& action, Events& events);

Checked check(const State& state, const action::ClearedAll& action);
void apply(State& state, const action::ClearedAll& action, Events& events);

Checked check(const State& state, const action::Stays& action);
void apply(State& state, const action::Stays& action, Events& events);

// The bystander on `square`, in a combat that has any.
Result<Piece> bystanderAt(const State& state, std::initializer_list<Prompt> prompts, Square square, Rule rule);

}  // namespace layon::sca
