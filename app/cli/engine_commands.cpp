#include <QJsonObject>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/record_file.h"
#include "core/catalog/catalog.h"
#include "core/engine/forecast.h"
#include "core/engine/simulation.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/match/pairing_tag.h"
#include "core/match/waiting.h"
#include "core/text/text.h"

namespace layon::cli {
namespace {

struct Settings {
    int level = 0;
    std::uint64_t seed = 0;
};

// None once the user has been told why.
std::optional<Settings> settingsOf(const Call& call) {
    const std::optional<int> level = parseCount(call.value("level", "3").toStdString());
    bool isNumber = false;
    const QString seed = call.value("seed", "1");
    const Settings settings{level.value_or(0), seed.toULongLong(&isNumber)};
    if (settings.level < 1 || settings.level > engine::highestLevel)
        wrongCall(QStringLiteral("--level is a number from 1 to %1").arg(engine::highestLevel));
    else if (!isNumber)
        wrongCall("--seed is a whole number, from 0");
    else
        return settings;
    return std::nullopt;
}

// Nobody fought it, so it must never be taken for the real match, or be counted.
Match asInvented(const Match& real) {
    if (real.prompt() == Prompt::Over) return real;
    Setup setup = real.setup();
    dropPairing(setup);
    if (!setup.id.empty()) setup.original = Original{std::exchange(setup.id, {}), real.actionCount()};
    setup.practice = true;
    Match invented = *startMatch(std::move(setup));
    for (const Step& step : std::span{real.steps()}.subspan(1)) std::ignore = invented.play(step.entry);
    return invented;
}

}  // namespace

Status suggestAction(const Call& call) {
    const std::optional<Settings> settings = settingsOf(call);
    if (!settings) return Status::WrongCall;
    const QString& path = call.arguments.first();
    const std::optional<Match> match = replayFile(path);
    if (!match) return Status::Refused;
    if (match->prompt() == Prompt::Over) return failAt(path, 0, notNow(Prompt::Over).value());

    const Game& game = *match->now().game;
    if (game.decider().is != Decider::Is::Team)
        return failAt(
            path, 0,
            refuse("No team decides at the prompt “%1”, so there is nothing to suggest", noRule, game.prompt())
                .value());
    printLine(spell(*engine::search(game, engine::effortAt(settings->level, settings->seed)).best));
    return Status::Success;
}

Status simulateMatch(const Call& call) {
    const std::optional<Settings> settings = settingsOf(call);
    if (!settings) return Status::WrongCall;
    const QString path = call.arguments.value(0);
    const std::optional<Match> real = call.arguments.isEmpty() ? *startMatch({}) : replayFile(path);
    if (!real) return Status::Refused;

    Match match = asInvented(*real);
    const engine::Player computer = engine::computerAt(settings->level, settings->seed);
    const Checked played = engine::playToTheEnd(
        match, {{{computer, computer}}, engine::paceOf(match, *match.now().options), {}, settings->seed});
    if (!played) return failAt(path, 0, played.error());
    print(record::write(match, record::Audience::Public));
    return Status::Success;
}

Status forecastMatch(const Call& call) {
    const std::optional<Settings> settings = settingsOf(call);
    if (!settings) return Status::WrongCall;
    const QString& path = call.arguments.first();
    const std::optional<Match> match = replayFile(path);
    if (!match) return Status::Refused;
    if (!match->game().has.combats)
        return failAt(
            path, 0,
            refuse("A forecast is made only for SCA live chess, and this game is %1", noRule, match->game().name)
                .value());

    const engine::Forecast forecast = engine::forecast(*match, {.seed = settings->seed});
    if (call.has("json")) {
        printJson(
            {{"remaining_s",
              QJsonObject{{"p10", forecast.soonest}, {"p50", forecast.middle}, {"p90", forecast.latest}}},
             {"chances", QJsonObject{{"white", forecast.white}, {"black", forecast.black}, {"draw", forecast.draw}}},
             {"matches", forecast.matches}});
        return Status::Success;
    }
    const auto time = [](int seconds) { return herald::matchTime(std::chrono::seconds{seconds}); };
    const auto chance = [&](Team team, double share) {
        return onOneLine(QString::fromStdString(herald::teamName(match->setup(), team))).toStdString() + ' ' +
               spell(qRound(100 * share)) + '%';
    };
    printLine("Time left: about " + time(forecast.middle) + ", and likely between " + time(forecast.soonest) + " and " +
              time(forecast.latest) + '.');
    printLine("Chances: " + chance(Team::White, forecast.white) + ", " + chance(Team::Black, forecast.black) + '.');
    return Status::Success;
}

}  // namespace layon::cli
