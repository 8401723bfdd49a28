#include "core/engine/simulation.h"

namespace layon::engine {
namespace {

constexpr int mostTurns = 600;
constexpr int mostTurnsOfPeace = 60;

std::optional<Action> marshalsCall(const Match& match, int turns, int turnsOfPeace) {
    if (match.now().heldSince) return action::Continue{};
    if (match.prompt() != Prompt::Move) return std::nullopt;
    if (match.game().has.combats) {
        if (turns < mostTurns && turnsOfPeace < mostTurnsOfPeace) return std::nullopt;
        return action::FinalCombat{"Out of time", true};
    }
    if (turns >= mostTurns) return action::End{std::nullopt, "Out of time"};
    const std::vector<DrawGround> grounds = match.view().drawGrounds;
    if (grounds.empty()) return std::nullopt;
    return action::End{std::nullopt, say(inWords(grounds.front()))};
}

}  // namespace

Player computerAt(int level, std::uint64_t seed) {
    return [effort = effortAt(level, seed)](const Match& match) {
        Action action = *search(*match.now().game, effort).best;
        action.byComputer = true;
        return action;
    };
}

Checked playToTheEnd(Match& match, const Simulation& simulation) {
    Dice dice{simulation.seed, match.actionCount()};
    const int firstTurn = match.now().game->turnNumber();
    int lastFought = firstTurn;
    while (match.prompt() != Prompt::Over) {
        const Game& game = *match.now().game;
        const Decider decider = game.decider();
        if (decider.fighters) lastFought = game.turnNumber();

        std::optional<Action> action =
            marshalsCall(match, game.turnNumber() - firstTurn, game.turnNumber() - lastFought);
        if (!action && decider.is == Decider::Is::Team) action = simulation.players[decider.team](match);
        if (!action) action = simulation.odds.draw(game.choices(), decider, dice).action;

        const Millis at = match.now().at + simulation.pace.draw(stageOf(game.prompt()), dice);
        if (Checked played = match.play({std::move(*action), at}); !played) return played;
    }
    return {};
}

}  // namespace layon::engine
