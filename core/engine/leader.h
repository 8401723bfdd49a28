#pragma once

#include "core/engine/odds.h"

namespace layon::engine {

// Someone who leads at a glance, with no search: quick enough to play hundreds of matches out.
struct Leader {
    double boldness = 0.7;  // How often an attack is made when one is open.
    double purpose = 0.5;   // How often the choice is the most promising one, and not just any.

    const Choice& choose(const Choices& choices, Dice& dice) const;
};

// The next action, whoever decides it.
Action nextAction(const Game& game, const ByTeam<Leader>& leaders, const Odds& odds, Dice& dice);

}  // namespace layon::engine
