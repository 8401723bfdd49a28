#pragma once

#include <functional>
#include <tuple>
#include <vector>

#include "core/engine/odds.h"
#include "core/match/match.h"

// When a match that is fought will end, and who will win it (docs/forecast.md).
namespace layon::engine {

struct Forecast {
    // From the latest action, the seconds within which 10, 50 and 90 in 100 of the matches ended.
    int soonest = 0;
    int middle = 0;
    int latest = 0;
    double white = 0;
    double black = 0;
    double draw = 0;
    int matches = 0;

    auto fields() { return std::tie(soonest, middle, latest, white, black, draw, matches); }  // For a job.
};

struct Trials {
    std::uint64_t seed = 0;
    std::size_t nodes = 50'000;  // It begins no more matches once it has played so many actions.
    Odds odds;
    std::function<bool()> isStopped;
};

Forecast forecast(const Match& match, const Trials& trials);
// As it would be after this action. None if the rules refuse it.
std::optional<Forecast> forecastAfter(const Match& match, const Action& action, const Trials& trials);

// What the marshal could do now to end the match sooner: a shorter victory or move clock, or the final combat.
Actions shortcutsOf(const Match& match, const std::string& reason);

}  // namespace layon::engine
