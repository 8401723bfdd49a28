#include <QJsonArray>

#include "tests/cli/cli.h"

using namespace layon::test;

namespace {

const std::string toAFight = "option gambit off\nfighter e2 \"Æthelred\"\nmove e2 e4\nmove d7 d5\nmove e4 d5\n";

QJsonObject parsed(const char* json) { return QJsonDocument::fromJson(json).object(); }

}  // namespace

TEST_CASE_METHOD(Cli, "Help and the version succeed, and a wrong call has status 2") {
    CHECK(holds(run({"--help"}).out, "perft FILE DEPTH"));
    CHECK_FALSE(holds(run({"list", "--help"}).out, "perft"));
    CHECK(run({"--version"}).out.starts_with("layon-cli "));
    for (const char* call : {"", "dance", "replay", "replay a b", "replay - --json --trace", "perft - x", "perft - -1",
                             "list --trace", "list --archive", "export --format doc", "import", "record x"}) {
        INFO(call);
        const Ran ran = run(QString{call}.split(' ', Qt::SkipEmptyParts));
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
        CHECK_FALSE(ran.err.empty());
    }
    CHECK_FALSE(QFile::exists(path()));
}

TEST_CASE_METHOD(Cli, "The state has the members that the format promises") {
    const QJsonObject state = run({"replay", "-", "--json"}, toAFight + "[0:05] hold").json();
    CHECK(state["game"] == "sca");
    CHECK(state["prompt"] == "clear");
    CHECK(state["turn"] == "white");
    CHECK(state["result"].isNull());
    CHECK(state["actions"].toArray().contains("layon"));
    CHECK(state["pieces"].toArray().contains(parsed(R"({"home": "e2", "team": "white", "kind": "pawn",
        "status": "board", "square": "e4", "fighter": "Æthelred", "held_by": null, "rogue": false})")));
    CHECK(state["combat"] ==
          parsed(R"({"kind": "position", "attacker": "e2", "defender": "d7", "wins": [0, 0], "needs": [1, 1]})"));
    CHECK(state["successors"] == parsed(R"({"white": null, "black": null})"));
    CHECK(state["clock"] == parsed(R"({"remaining_ms": 40000, "held": true})"));

    CHECK(run({"replay", "-", "--json"}, toAFight + "layon\nround attacker").json()["combat"].isNull());
    CHECK_FALSE(QFile::exists(path()));
}

TEST_CASE_METHOD(Cli, "A refused line is named after the trace so far") {
    writeBytes(path("match.layon"), "gambit e2\n\ngambit d8\n");
    const Ran ran = run({"replay", "match.layon", "--trace"});
    CHECK(ran.status == 1);
    CHECK(ran.lines().size() == 2);
    CHECK(ran.err.starts_with("match.layon:3: "));
    CHECK(ran.err.ends_with(" 2.1\n"));

    CHECK(run({"replay", "missing.layon"}).status == 1);
    CHECK(run({"replay", "."}).status == 1);
}

TEST_CASE_METHOD(Cli, "Replay shows the last position, and keeps private notes to itself") {
    const Ran ran = run({"replay", "-"}, toAFight + "note private \"Loose strap\"");
    CHECK(holds(ran.out, "5  . . . p . . . .\n4  . . . . P . . .\n"));
    CHECK_FALSE(holds(ran.out, "Loose strap"));
}

TEST_CASE_METHOD(Cli, "Perft counts sequences of listed actions") {
    CHECK(run({"perft", "-", "0"}).out == "1\n");
    CHECK(run({"perft", "-", "2"}, "gambit e2").out == std::to_string(8 * 5) + '\n');
}

TEST_CASE_METHOD(Cli, "A record that Notepad saved as UTF-16 reads like any other") {
    const QString text = QChar{QChar::ByteOrderMark} + QString::fromStdString(toAFight);
    const std::string bytes{reinterpret_cast<const char*>(text.utf16()), static_cast<std::size_t>(text.size()) * 2};
    CHECK(run({"replay", "-", "--json"}, bytes).out == run({"replay", "-", "--json"}, toAFight).out);
}

TEST_CASE_METHOD(Cli, "A record past the size limit is refused by every reader, which names the limit") {
    const QStringList call = GENERATE(QStringList{"replay", "-"}, QStringList{"import", "-"}, QStringList{"record"});
    const Ran ran = run(call, '#' + std::string(std::size_t{17} << 20U, 'x'));
    CHECK(ran.status == 1);
    CHECK(holds(ran.err, "16 MiB"));
}
