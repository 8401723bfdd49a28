#include "core/engine/forecast.h"

#include <algorithm>
#include <cmath>

#include "core/engine/leader.h"
#include "core/engine/pace.h"

namespace layon::engine {
namespace {

constexpr int mostMatches = 1000;
constexpr std::size_t longestPlayout = 3000;  // In actions. One that is still going then counts as a draw.
constexpr double ransomsATurn = 0.06;

// Of the turns on which an attack was open, how many there were and how many made one.
struct Temper {
    int chances = 0;
    int attacks = 0;
};

Temper temperOf(const Match& match) {
    constexpr int remembered = 40;
    Temper temper;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t index = steps.size() - 1; index > 0 && temper.chances < remembered; --index) {
        const auto* move = std::get_if<action::Move>(&steps[index].entry.action);
        const Game& before = *steps[index - 1].after.game;
        if (!move || !steps[index].stands() || std::ranges::none_of(before.choices(), &Choice::strikes)) continue;
        ++temper.chances;
        temper.attacks += before.board().isEmpty(move->to) ? 0 : 1;
    }
    return temper;
}

// Nobody knows how these leaders will go on, so each match has others, like those seen so far.
Leader leaderLike(Temper temper, Dice& dice) {
    constexpr double guessCountsFor = 10;
    const double boldness =
        (guessCountsFor * dice.between(0.2, 0.97) + temper.attacks) / (guessCountsFor + temper.chances);
    return {boldness * dice.factor(0.1), dice.between(0.1, 0.85)};
}

struct Playout {
    std::array<int, stageCount> stages{};
    std::size_t actions = 0;
    std::optional<Team> winner;
};

// 8.2 It is no team's choice, and only ever makes a match longer.
void perhapsRansom(std::unique_ptr<Game>& game, Dice& dice, Events& events) {
    if (game->prompt() != Prompt::Move || !dice.comesUp(ransomsATurn)) return;
    std::unique_ptr<Game> ransomed = game->clone();
    if (ransomed->play(action::Ransom{dice.anyOf(bothTeams), RansomStep::Paid}, events)) game = std::move(ransomed);
}

Playout playOut(const Game& from, const Leader& leader, const Odds& odds, Dice& dice) {
    Playout playout;
    Events events;
    std::unique_ptr<Game> game = from.clone();
    for (; !game->outcome() && playout.actions < longestPlayout; ++playout.actions) {
        ++playout.stages[static_cast<std::size_t>(stageOf(game->prompt()))];
        events.clear();
        if (!game->play(nextAction(*game, {{leader, leader}}, odds, dice), events)) break;
        perhapsRansom(game, dice, events);
    }
    if (game->outcome()) playout.winner = game->outcome()->winner;
    return playout;
}

// The pace is itself in doubt, the more so the less of it has been seen; and the day may quicken or tire.
double secondsOf(const Playout& playout, const Pace& pace, Dice& dice) {
    const double day = dice.between(-1, 1) + dice.between(-1, 1);
    double seconds = 0;
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        const auto [each, seen] = pace.parts[stage];
        const double doubt = 0.35 / std::sqrt(1 + seen / 2.0);
        const int count = playout.stages[stage];
        if (count > 0)
            seconds +=
                count * each * (1 + doubt * day * 0.7) * dice.factor(std::hypot(doubt / 2, 0.4 / std::sqrt(count)));
    }
    return seconds * dice.factor(0.06);
}

Forecast forecastFrom(const Match& match, const Moment& moment, const Trials& trials) {
    Forecast forecast;
    const auto count = [&](std::optional<Team> winner) {
        ++forecast.matches;
        ++(!winner ? forecast.draw : winner == Team::White ? forecast.white : forecast.black);
    };
    if (moment.prompt() == Prompt::Over) {
        count(moment.view().outcome->winner);
        return forecast;
    }

    const Pace pace = paceOf(match, *moment.options);
    const Temper temper = temperOf(match);
    std::vector<double> lengths;
    for (std::size_t nodes = 0; lengths.empty() || (nodes < trials.nodes && forecast.matches < mostMatches &&
                                                    !(trials.isStopped && trials.isStopped()));) {
        Dice dice{trials.seed, lengths.size()};
        const Playout playout = playOut(*moment.game, leaderLike(temper, dice), trials.odds, dice);
        nodes += playout.actions;
        count(playout.winner);
        lengths.push_back(secondsOf(playout, pace, dice));
    }

    std::ranges::sort(lengths);
    const auto within = [&](std::size_t tenths) { return static_cast<int>(lengths[lengths.size() * tenths / 10]); };
    forecast.soonest = within(1);
    forecast.middle = within(5);
    forecast.latest = within(9);
    for (double* share : {&forecast.white, &forecast.black, &forecast.draw}) *share /= forecast.matches;
    return forecast;
}

}  // namespace

Forecast forecast(const Match& match, const Trials& trials) { return forecastFrom(match, match.now(), trials); }

std::optional<Forecast> forecastAfter(const Match& match, const Action& action, const Trials& trials) {
    const Result<Step> step = match.preview(action);
    if (!step) return std::nullopt;
    return forecastFrom(match, step->after, trials);
}

Actions shortcutsOf(const Match& match, const std::string& reason) {
    Actions shortcuts;
    const Options& options = *match.now().options;

    // The ways of winning are listed from the longest.
    for (const OptionSpec& spec : match.game().options) {
        if (spec.name != option::victory) continue;
        for (auto word = std::ranges::find(spec.words, options.word(spec.name)) + 1; word != spec.words.end(); ++word)
            shortcuts.emplace_back(action::House{spell(spec.name), spell(*word)});
    }

    const int clock = options.number(option::moveSeconds);
    const double usual = paceOf(match, options)[Stage::Move].seconds;
    for (const int seconds : {120, 90, 60, 45, 30, 20}) {
        if (seconds > usual || (clock > 0 && seconds >= clock)) continue;
        shortcuts.emplace_back(action::House{spell(option::moveSeconds), spell(seconds)});
        break;
    }

    shortcuts.emplace_back(action::FinalCombat{reason, true});
    // One that ends the match on the spot is for End match to offer.
    std::erase_if(shortcuts, [&](const Action& action) {
        const Result<Step> step = match.preview(action);
        return !step || step->after.prompt() == Prompt::Over;
    });
    return shortcuts;
}

}  // namespace layon::engine
