#include "core/engine/leader.h"

#include <algorithm>

namespace layon::engine {

const Choice& Leader::choose(const Choices& choices, Dice& dice) const {
    const auto strikes = static_cast<std::size_t>(std::ranges::count_if(choices, &Choice::strikes));
    const bool attacks = strikes == choices.size() || (strikes > 0 && dice.comesUp(boldness));
    const bool isPurposeful = dice.comesUp(purpose);

    const Choice* chosen = &choices.front();
    int best = 0;
    std::size_t equals = 0;
    for (const Choice& choice : choices) {
        if (choice.strikes() != attacks) continue;
        const int promise = isPurposeful ? choice.promise : 0;
        if (equals == 0 || promise > best) std::tie(best, equals) = std::pair{promise, 0};
        if (promise == best && dice.below(++equals) == 0) chosen = &choice;
    }
    return *chosen;
}

Action nextAction(const Game& game, const ByTeam<Leader>& leaders, const Odds& odds, Dice& dice) {
    const Decider decider = game.decider();
    const Choices choices = game.choices();
    switch (decider.is) {
    case Decider::Is::Team: return leaders[decider.team].choose(choices, dice).action;
    case Decider::Is::Chance: return odds.draw(choices, decider, dice).action;
    case Decider::Is::Marshal: break;
    }
    return choices.front().action;
}

}  // namespace layon::engine
