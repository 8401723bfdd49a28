#include <random>

#include "tests/cli/cli.h"

using namespace layon::test;

TEST_CASE_METHOD(Cli, "Each action is confirmed as it comes, whatever ends its line") {
    const QByteArray end = GENERATE("\n", "\r\n", "\r");
    const auto recording = start({"record"});
    recording->write("\xEF\xBB\xBFid \"m\"" + end + "[0:07] gambit e2" + end);
    CHECK(nextLine(*recording) == "match m");
    CHECK(nextLine(*recording) == "saved 1");
    CHECK(run({"list", "--json"}).json()["actions"] == 1);

    recording->write("# Black's choice" + end + "gambit d7" + end + "gambit a7");
    const Ran ran = finish(*recording);
    CHECK(ran.out == "saved 2\n");
    CHECK(ran.err.starts_with("-:5: "));
    CHECK(ran.status == 1);
    CHECK(run({"export"}).out.ends_with("[0:07] gambit e2\n[0:07] gambit d7\n"));
}

TEST_CASE_METHOD(Cli, "A second writer is refused, while readers and other matches are welcome") {
    const std::string record = "id \"m\"\ngambit e2\n";
    const auto first = start({"record"});
    first->write(record.c_str());
    nextLine(*first);
    nextLine(*first);

    for (const QStringList& call : {QStringList{"record"}, QStringList{"import", "-"}}) {
        const Ran second = run(call, record + "gambit a7\n");
        CHECK(second.status == 1);
        CHECK(holds(second.err, "one writer"));
    }
    CHECK(run({"record"}, "gambit a2").status == 0);
    CHECK(run({"backup", "copy"}).status == 0);
    CHECK(run({"check", "--archive", "copy"}).out.ends_with(": 2\n"));

    first->write("gambit d7\n");
    CHECK(finish(*first).out == "saved 2\n");
    CHECK(run({"record"}, record + "gambit a7\n").status == 1);
    CHECK(run({"export", "m"}).out.ends_with("gambit e2\ngambit d7\n"));
}

// LAYON_KILLS sets how many times.
TEST_CASE_METHOD(Cli, "A killed recording has every confirmed action, and at most one more", "[kill]") {
    constexpr int actions = 60;
    std::string lines = "option gambit off\n";
    for (int pair = 0; pair < actions / 2; ++pair)
        lines += pair % 3 == 0 ? "assign e2 \"Fighter " + std::to_string(pair) + "\"\nundo\n" : "move e2 e4\nundo\n";

    const int kills = qEnvironmentVariableIsSet("LAYON_KILLS") ? qEnvironmentVariableIntValue("LAYON_KILLS") : 6;
    std::mt19937 random{7};  // NOLINT(bugprone-random-generator-seed)
    for (int kill = 0; kill < kills; ++kill) {
        INFO("kill " << kill);
        environment.insert("LAYON_ARCHIVE", path(QString::number(kill / 10)));
        const std::string record = "id \"m" + std::to_string(kill) + "\"\n" + lines;
        const auto recording = start({"record"});
        recording->write(record.c_str());
        const int linesAwaited = 1 + static_cast<int>(random() % actions);
        for (int line = 0; line < linesAwaited; ++line) nextLine(*recording);
        recording->kill();

        const qsizetype confirmed = linesAwaited - 1 + finish(*recording).lines().size();
        const int stored = run({"list", "--json"}).json()["actions"].toInt();
        CHECK(stored >= confirmed);
        CHECK(stored <= confirmed + 1);
        CHECK(run({"check"}).status == 0);
        CHECK(run({"record"}, record).out.ends_with("saved 60\n"));
    }
}
