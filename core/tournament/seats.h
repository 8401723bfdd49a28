#pragma once

#include <map>

#include "core/tournament/state.h"

// A team's line-up for the tournament, and the set-up of a pairing.
namespace layon::tournament {

// Who has each place when the team plays White: "leader", "herald", "bard", or a piece's square. A piece that has
// nobody at all is absent.
using Seats = std::map<std::string, std::string>;

Seats seatsOf(const Setup& setup, Team side);

// With the game, the options, the tag, and each side that is known lined up as `seats` has it, by seed.
Setup setupOf(const Plan& plan, const State& state, std::size_t pairing, const std::map<Seed, Seats>& seats);

// A pairing's set-up as the marshal has left it, with the tag saying who now has which side. It is refused if it is
// no longer that pairing.
Result<Setup> retagged(Setup setup, const Plan& plan, const State& state);

}  // namespace layon::tournament
