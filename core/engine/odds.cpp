#include "core/engine/odds.h"

#include <algorithm>
#include <cmath>

namespace layon::engine {

double Odds::weightOf(const Choice& choice, const Decider& chance) const {
    const auto* round = std::get_if<action::Round>(&choice.action);
    const auto strength = round ? strengths.find((*chance.fighters)[*round->winner]) : strengths.end();
    return choice.promise * (strength == strengths.end() ? 1 : strength->second);
}

const Choice& Odds::draw(const Choices& choices, const Decider& chance, Dice& dice) const {
    double total = 0;
    for (const Choice& choice : choices) total += weightOf(choice, chance);
    double thrown = dice.between(0, total);
    for (const Choice& choice : choices) {
        thrown -= weightOf(choice, chance);
        if (thrown < 0) return choice;
    }
    return choices.back();
}

// An S-shaped curve made of a square root, since that is rounded alike on every machine.
double chanceOf(int score, int clearLead) {
    if (isDecided(score)) return score > 0 ? 1 : 0;
    const double lead = static_cast<double>(score) / clearLead;
    return (1 + lead / std::sqrt(1 + lead * lead)) / 2;
}

int scoreOf(double chance, int clearLead) {
    const double edge = std::clamp(2 * chance - 1, -0.999, 0.999);
    return static_cast<int>(std::lround(clearLead * edge / std::sqrt(1 - edge * edge)));
}

}  // namespace layon::engine
