#include <QFile>

#include "core/catalog/catalog.h"
#include "core/engine/forecast.h"
#include "tests/bench/rows.h"
#include "tests/bench/uci_engine.h"
#include "tests/support/invented_matches.h"

namespace layon::bench {
namespace {

using PlayerFor = std::function<engine::Player(std::uint64_t seed)>;

PlayerFor level(int level) {
    return [level](std::uint64_t seed) { return engine::computerAt(level, seed); };
}

// Of 100 games.
struct Showing {
    double wins = 0;
    double losses = 0;

    double points() const { return 50 + (wins - losses) / 2; }
};

// The sides change after each game.
Showing contest(const Setup& setup, int games, const PlayerFor& ours, const PlayerFor& theirs) {
    int wins = 0;
    int losses = 0;
    for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(games); ++seed) {
        const Team team = bothTeams[seed % 2];
        Match match = *startMatch(setup);
        engine::Simulation simulation{.pace = engine::paceOf(match, *match.now().options), .seed = seed};
        simulation.players[team] = ours(seed);
        simulation.players[other(team)] = theirs(seed + 1000);
        if (const Checked played = playToTheEnd(match, simulation); !played) stop(explain(played.error()).c_str());
        if (const std::optional<Team> winner = match.view().outcome->winner) ++(winner == team ? wins : losses);
    }
    return {100.0 * wins / games, 100.0 * losses / games};
}

Figure share(const QString& what, double value, double least) {
    return {.what = what, .value = value, .unit = "%", .least = least};
}

Figure againstProgram(const QString& what, const Setup& setup, const QStringList& command,
                      const QStringList& settings) {
    UciEngine program{command, settings + QStringList{"setoption name UCI_LimitStrength value true",
                                                      "setoption name UCI_Elo value 1700"}};
    const PlayerFor theirs = [&](std::uint64_t) { return [&](const Match& match) { return program.choose(match); }; };
    return share(what, contest(setup, 40, level(5), theirs).points(), 50);
}

}  // namespace

Figures thinking(const QDir&) {
    const auto middlegame = [](const Setup& setup) {
        Match match = *startMatch(setup);
        while (match.actionCount() < 24) std::ignore = match.play({engine::computerAt(3, 1)(match)});
        return match;
    };
    Figures figures;
    for (const GameInfo& game : games()) {
        const Match match =
            game.has.combats ? *startMatch({.options = {{"gambit", "off"}}}) : middlegame({.game = spell(game.name)});
        const auto move = [&] { return cpuTimeOf([&] { engine::search(*match.now().game, engine::effortAt(5, 1)); }); };
        figures.push_back(
            compare(QString{"A move at level 5: "} + spell(game.name).c_str(), 10, 7, move, stockfishPerft));
    }
    const Match match = *startMatch({});
    figures.push_back(compare(
        "A forecast, from the start", 4, 11, [&] { return cpuTimeOf([&] { engine::forecast(match, {}); }); },
        stockfishPerft));
    return figures;
}

Figures forecasts(const QDir&) {
    const test::Coverage coverage = test::coverageOfForecasts(200, {});
    return {{"The range holds the end, at the start", coverage.atStart, {}, "%", 90, 70},
            {"And at half-way", coverage.halfWay, {}, "%", 90, 70}};
}

Figures againstRandomPlay(const QDir&) {
    Figures figures;
    for (const GameInfo& game : games()) {
        const QString name = spell(game.name).c_str();
        if (game.has.combats) {
            const Showing score = contest({.options = {{"victory", "first-king"}}}, 200, level(3), test::atRandom);
            figures.push_back(share("Level 3 wins: " + name, score.wins, 80));
            continue;
        }
        const Showing score = contest({.game = spell(game.name)}, 40, level(5), test::atRandom);
        figures.push_back(share("Level 5 wins: " + name, score.wins, game.has.abilities ? 80 : 95));
        if (game.has.abilities) figures.push_back({"Level 5 loses: " + name, score.losses, {}, "%", 0});
    }
    return figures;
}

Figures levels(const QDir&) {
    Figures figures;
    for (int upper = 2; upper <= engine::highestLevel; ++upper)
        figures.push_back(share(QString{"Level %1 scores against level %2"}.arg(upper).arg(upper - 1),
                                contest({.game = "chess"}, 40, level(upper), level(upper - 1)).points(), 65));
    return figures;
}

Figures againstStockfish(const QDir&) {
    return {againstProgram("Level 5 scores against Stockfish", {.game = "chess"}, {installed("stockfish")}, {})};
}

Figures againstFairyStockfish(const QDir&) {
    const QStringList command{installed("node"), "--no-experimental-fetch", LAYON_FAIRY "/start.js",
                              LAYON_BUILD "/fairy/node_modules/fairy-stockfish-nnue.wasm"};

    const auto playing = [&](const Setup& setup) {
        const QString name = setup.game.c_str();
        return againstProgram("Level 5 against Fairy-Stockfish: " + name, setup, command,
                              {"setoption name UCI_Variant value " + name});
    };
    return {playing({.game = "corner", .options = {{"double-step", "off"}}}), playing({.game = "no-rooks"})};
}

}  // namespace layon::bench
