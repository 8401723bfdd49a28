#include "core/engine/pace.h"

#include <algorithm>
#include <cmath>

namespace layon::engine {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::array<double, stageCount> usualSeconds{60, 30, 35, 30, 12};
constexpr std::array<std::string_view, stageCount> clockOf{
    option::moveSeconds, option::clearSeconds, {}, option::returnSeconds};
constexpr double shareOfClock = 0.7;  // The most that is used of a clock, on average.
constexpr double defaultCountsFor = 3;
constexpr double longestCounted = 600;  // Anything longer was a break for which nobody called a hold.

// 0 for none.
double clockAt(std::size_t stage, const Options& options) {
    return clockOf[stage].empty() ? 0 : options.number(clockOf[stage]);
}

bool endsStage(const Moment& before, const Step& step) {
    if (!step.stands() || !step.takesBack.empty()) return false;
    return before.prompt() != step.after.prompt() || before.game->turnNumber() != step.after.game->turnNumber() ||
           std::holds_alternative<action::Round>(step.entry.action);
}

}  // namespace

Stage stageOf(Prompt prompt) {
    switch (prompt) {
    case Prompt::Move: return Stage::Move;
    case Prompt::Clear: return Stage::Clearing;
    case Prompt::Fight: return Stage::Round;
    case Prompt::Return: return Stage::Return;
    default: return Stage::Question;
    }
}

Millis Pace::draw(Stage stage, Dice& dice) const {
    return std::chrono::seconds{std::max(1L, std::lround((*this)[stage].seconds * dice.between(0.3, 1.7)))};
}

Pace paceOf(const Match& match, const Options& options) {
    Pace pace;
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        const double clock = clockAt(stage, options);
        pace.parts[stage].seconds =
            defaultCountsFor * (clock > 0 ? std::min(usualSeconds[stage], shareOfClock * clock) : usualSeconds[stage]);
    }

    double taken = 0;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const Moment& before = steps[index - 1].after;
        if (!before.heldSince) taken += Seconds{steps[index].entry.at - before.at}.count();
        if (!endsStage(before, steps[index])) continue;

        const auto stage = static_cast<std::size_t>(stageOf(before.prompt()));
        const double clock = clockAt(stage, options);
        const double clockThen = clockAt(stage, *before.options);
        const bool isShortened = clock > 0 && (clockThen == 0 || clock < clockThen);
        if (taken >= 1) {  // A line with no time of its own says nothing.
            pace.parts[stage].seconds += std::min(taken, isShortened ? shareOfClock * clock : longestCounted);
            ++pace.parts[stage].seen;
        }
        taken = 0;
    }
    for (Pace::Part& part : pace.parts) part.seconds /= defaultCountsFor + part.seen;
    return pace;
}

}  // namespace layon::engine
