#pragma once

#include <stdexcept>

#include "core/catalog/catalog.h"
#include "core/engine/forecast.h"
#include "core/engine/simulation.h"

namespace layon::test {

// Any of the team's choices, each as likely as the next.
inline engine::Player atRandom(std::uint64_t seed) {
    return [seed](const Match& match) {
        return engine::Dice{seed, match.actionCount()}.anyOf(match.now().game->choices()).action;
    };
}

// A whole match that is not as the forecast assumes. Its leaders search, or do so only on some turns and else move at
// random. Its fighters differ in skill, and each stage has a pace of its own, from 0.55 to 1.6 times the default.
inline Match inventedMatch(std::uint64_t seed, Setup setup = {}) {
    engine::Dice dice{seed, 77};
    setup.options["victory"] = std::array{"last-king", "lone-king", "first-king"}[seed % 3];
    Match match = *startMatch(std::move(setup));
    engine::Simulation simulation{.pace = engine::paceOf(match, *match.now().options), .seed = seed};
    for (engine::Pace::Part& part : simulation.pace.parts) part.seconds *= dice.between(0.55, 1.6);
    for (const Piece& piece : match.now().game->board().pieces())
        simulation.odds.strengths[piece.home] = dice.between(0.5, 2);
    for (const Team team : bothTeams) {
        const engine::Player searching = engine::computerAt(1 + static_cast<int>(dice.below(2)), seed);
        simulation.players[team] = [seed, searching, care = dice.between(0.5, 1.2)](const Match& now) {
            Action action =
                engine::Dice{seed + 1, now.actionCount()}.comesUp(care) ? searching(now) : atRandom(seed)(now);
            action.byComputer = false;
            return action;
        };
    }
    if (!playToTheEnd(match, simulation)) throw std::logic_error{"A choice was refused"};
    return match;
}

// Of 100 matches, how many ended within the forecast's range.
struct Coverage {
    double atStart = 0;
    double halfWay = 0;
};

inline Coverage coverageOfForecasts(int matches, engine::Trials trials) {
    Coverage coverage;
    for (trials.seed = 0; trials.seed < static_cast<std::uint64_t>(matches); ++trials.seed) {
        Match match = inventedMatch(trials.seed);
        const Millis end = match.now().at;
        const auto holdsAfter = [&](Millis time) {
            while (match.now().at > time) match.rollBack(match.actionCount() - 1);
            const engine::Forecast forecast = engine::forecast(match, trials);
            const auto left = std::chrono::duration_cast<std::chrono::seconds>(end - match.now().at).count();
            return forecast.soonest <= left && left <= forecast.latest ? 100.0 / matches : 0;
        };
        coverage.halfWay += holdsAfter(end / 2);
        coverage.atStart += holdsAfter({});
    }
    return coverage;
}

}  // namespace layon::test
