#include <QThread>

#include "tests/cli/cli.h"
#include "tests/faults/soak.h"
#include "tests/support/random_player.h"

using namespace layon;
using namespace layon::test;

namespace {

// Some of its actions name people or are private, and so write more than one row.
Match randomMatch(RandomPlayer& player, const std::string& id) {
    const GameInfo& game = player.oneIn(2) ? games().front() : games()[player.below(games().size())];
    Setup setup = player.setupFor(game);
    setup.id = id;
    Match match = startMatch(setup).value();
    while (match.prompt() != Prompt::Over && match.actionCount() < 60) {
        const Action action = player.oneIn(4) ? player.openAction(match) : player.listedAction(match);
        std::ignore = match.play({action, player.laterTime(match)});
    }
    return match;
}

std::vector<std::string> linesOf(const Match& match) {
    std::vector<std::string> lines;
    for (const Step& step : std::span{match.steps()}.subspan(1))
        lines.push_back(record::writeEntry(step.entry, record::Audience::Marshal));
    return lines;
}

}  // namespace

TEST_CASE_METHOD(Cli, "A killed recording has every confirmed action, and at most one more", "[kill]") {
    const int kills = countFrom("LAYON_KILLS", 20);
    RandomPlayer player{soakSeed()};
    std::mt19937 timing{soakSeed()};
    Outcomes outcomes;
    std::size_t lifeInMicroseconds = 100'000;

    for (int killed = 0, trial = 0; killed < kills; ++trial) {
        INFO("trial " << trial);
        REQUIRE(trial < (10 * kills) + 100);
        environment.insert("LAYON_ARCHIVE", path(QString::number(trial / 5)));  // So some die making the archive.
        const Match match = randomMatch(player, "m" + std::to_string(trial));
        const std::string text = record::write(match, record::Audience::Marshal);

        // The moment is drawn from the span of a whole run, which each trial corrects.
        const auto recording = start({"record"});
        recording->write(text.c_str());
        while (recording->bytesToWrite() > 0) REQUIRE(recording->waitForBytesWritten(longEnoughMs));
        recording->closeWriteChannel();
        QThread::usleep(timing() % lifeInMicroseconds);
        recording->kill();
        const Ran ran = finish(*recording);
        const bool wasKilled = ran.status == -1;
        if (!wasKilled) REQUIRE(ran.status == 0);
        lifeInMicroseconds = wasKilled ? lifeInMicroseconds * 105 / 100 : lifeInMicroseconds * 85 / 100;

        // The check comes first, so that it is what meets the dead program's log.
        const Ran checked = run({"check"});
        INFO(checked.err);
        REQUIRE(checked.status == 0);
        const Ran exported = run({"export", "--private", QString::fromStdString(match.setup().id)});
        if (!ran.lines().isEmpty()) REQUIRE(exported.status == 0);

        const auto stored = exported.status == 0 ? linesOf(replayed(exported.out)) : std::vector<std::string>{};
        const std::size_t confirmed = ran.lines().filter("saved").size();
        REQUIRE(stored.size() >= confirmed);
        REQUIRE(stored.size() <= confirmed + 1);
        std::vector<std::string> sent = linesOf(match);
        sent.resize(stored.size());
        REQUIRE(stored == sent);
        REQUIRE(run({"record"}, text).out.ends_with("saved " + std::to_string(match.actionCount()) + '\n'));

        if (!wasKilled) continue;
        ++killed;
        outcomes.add(ran.lines().isEmpty()              ? "before the match was confirmed"
                     : confirmed == match.actionCount() ? "after the last action, while closing"
                     : confirmed == stored.size()       ? "in mid-match, with just the confirmed actions stored"
                                                        : "in mid-match, with one more stored");
    }
    outcomes.print(std::to_string(kills) + " kills of layon-cli record");
}
