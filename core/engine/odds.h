#pragma once

#include <map>

#include "core/engine/dice.h"
#include "core/match/game.h"

namespace layon::engine {

// Who wins a round. A piece of strength 3 beats one of strength 1 three times in four; one that is not listed has 1.
struct Odds {
    std::map<Home, double> strengths;

    double weightOf(const Choice& choice, const Decider& chance) const;
    const Choice& draw(const Choices& choices, const Decider& chance, Dice& dice) const;
};

// A score as a share of the games that it wins, with a draw as half, and back.
double chanceOf(int score, int clearLead);
int scoreOf(double chance, int clearLead);

// The score of a game that is won; less by one for each action that it takes.
inline constexpr int won = 1'000'000;
constexpr bool isDecided(int score) { return score > won / 2 || score < -won / 2; }

}  // namespace layon::engine
