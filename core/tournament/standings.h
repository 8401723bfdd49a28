#pragma once

#include "core/tournament/state.h"

// Each of these makes a state's standings from its pairings.
namespace layon::tournament {

// Gives those whom only the seeding parts for first place.
std::vector<Seed> rankLeague(State& state, const Plan& plan);

// Puts the first `tied` in the order in which their deciding matches leave them.
void rankDeciders(State& state, std::size_t tied);

void rankBracket(State& state, std::size_t entrants);

}  // namespace layon::tournament
