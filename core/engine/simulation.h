#pragma once

#include <functional>

#include "core/engine/pace.h"
#include "core/engine/search.h"

namespace layon::engine {

// Whoever answers for a team.
using Player = std::function<Action(const Match& match)>;

// Its actions are marked as the computer's.
Player computerAt(int level, std::uint64_t seed);

struct Simulation {
    ByTeam<Player> players;
    Pace pace;
    Odds odds;
    std::uint64_t seed = 0;
};

// Plays to the end, with times. As a marshal would, it declares a draw that is pointed out (C.2), and ends a match that
// is going nowhere. It is refused only at the limits of a record.
Checked playToTheEnd(Match& match, const Simulation& simulation);

}  // namespace layon::engine
