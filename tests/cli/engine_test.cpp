#include <QJsonArray>

#include "tests/cli/cli.h"

using namespace layon::test;

TEST_CASE_METHOD(Cli, "suggest prints one listed action, and only where a team decides") {
    for (const char* record : {"", "game chess\n", "game transport\n", "game tri-and-go\nmove a1 a3\n"}) {
        const Ran ran = run({"suggest", "-", "--level", "2", "--seed", "7"}, record);
        REQUIRE(ran.lines().size() == 1);
        CHECK(run({"replay", "-", "--json"}, record).json()["actions"].toArray().contains(ran.lines().first()));
        CHECK(run({"suggest", "-", "--level", "2", "--seed", "7"}, record).out == ran.out);
    }
    const Ran atFight = run({"suggest", "-"}, "gambit e2\ngambit d7\n");
    CHECK((atFight.status == 1 && atFight.out.empty() && holds(atFight.err, "No team decides")));
    CHECK(run({"suggest", "-"}, "end draw \"Rain\"\n").status == 1);
    for (const char* call : {"suggest - --level 0", "suggest - --level 6", "simulate --seed x", "forecast - --seed -1"})
        CHECK(run(QString{call}.split(' ')).status == 2);
    CHECK_FALSE(QFile::exists(path()));
}

TEST_CASE_METHOD(Cli, "simulate plays a record on to its end, as a practice match with no id of its own") {
    const Ran fresh = run({"simulate", "--level", "1"});
    CHECK(run({"replay", "-", "--json"}, fresh.out).json()["prompt"] == "over");
    CHECK(run({"simulate", "--level", "1", "--seed", "2"}).out != fresh.out);

    const Ran on = run({"simulate", "-", "--level", "1"},
                       "game chess\nid \"real\"\n[0:05] move e2 e4\nnote private \"Secret\"\nhold\n");
    CHECK(holds(on.out, "played-on \"real\" 3\npractice\n\n[0:05] move e2 e4\n"));
    CHECK(holds(on.out, " by computer\n"));
    CHECK_FALSE((holds(on.out, "\nid ") || holds(on.out, "Secret")));

    const QString id = run({"import", "-"}, on.out).lines().value(0);
    CHECK(run({"export", id}).lines().join('\n').count(" by computer") == on.lines().join('\n').count(" by computer"));
}

TEST_CASE_METHOD(Cli, "forecast gives a range and the chances, for SCA chess alone") {
    const QJsonObject json = run({"forecast", "-", "--json"}, "option victory first-king\n").json();
    const QJsonObject left = json["remaining_s"].toObject();
    CHECK((0 < left["p10"].toInt() && left["p10"].toInt() < left["p50"].toInt() &&
           left["p50"].toInt() < left["p90"].toInt()));
    CHECK(json["chances"].toObject().keys() == QStringList{"black", "draw", "white"});
    CHECK(holds(run({"forecast", "-"}, "team white \"Heron\"\nend white \"Rain\"\n").out, "Heron 100%"));

    const Ran chess = run({"forecast", "-"}, "game chess\n");
    CHECK((chess.status == 1 && holds(chess.err, "only for SCA live chess")));
}
