#include <QFileInfo>
#include <QRegularExpression>

#include "tests/cli/cli.h"

using namespace layon;
using namespace layon::test;

namespace {

QString irregular(const QString& name) { return QFileInfo{"pgn/irregular/" + name + ".pgn"}.absoluteFilePath(); }

// The cells of the event's report, with a space between them.
std::string reportOf(const Cli& cli, const QString& id) {
    REQUIRE(cli.run({"report", id, "--event", "--format", "html", "--output", "out"}).status == 0);
    return QString::fromStdString(bytesOf(cli.path("out")))
        .replace(QRegularExpression{"<[^>]*>"}, " ")
        .simplified()
        .toStdString();
}

}  // namespace

TEST_CASE_METHOD(Cli, "backup refuses an archive that is not there, and makes none", "[cli]") {
    run({"import", "-"}, "gambit e2");
    REQUIRE(run({"backup", "good.sqlite"}).status == 0);
    const std::string good = bytesOf(path("good.sqlite"));
    const Ran ran = run({"--archive", "typo.sqlite", "backup", "good.sqlite"});
    CHECK(ran.status == 1);
    CHECK(holds(ran.err, "no archive"));
    CHECK_FALSE(QFile::exists(path("typo.sqlite")));
    CHECK((bytesOf(path("good.sqlite")) == good));
}

TEST_CASE_METHOD(Cli, "Copies whose play differs are marked, and the chosen one is in the standings", "[cli]") {
    const std::string start = "id \"m\"\nevent \"Fair\"\nteam white \"Marsh\"\nteam black \"Fen\"\n";
    run({"import", "-"}, start + "end white \"Time\"");
    const Ran second = run({"import", "-"}, start + "end black \"Time\"");
    CHECK(holds(second.err, "layon-cli choose"));
    CHECK(holds(run({"list"}).out, "(copy: set aside)"));
    CHECK(holds(reportOf(*this, "m"), "1 Marsh 1 0 0"));

    CHECK(run({"choose", second.lines().value(0)}).status == 0);
    CHECK(holds(run({"list", "--json"}).out, R"("copy":"chosen")"));
    CHECK(holds(reportOf(*this, "m"), "1 Fen 1 0 0"));
    CHECK(run({"choose", "nothing"}).status == 1);
}

TEST_CASE_METHOD(Cli, "A double forfeit is a loss for each side", "[cli]") {
    run({"import", "-"}, "id \"m\"\nevent \"Fair\"\nteam white \"Marsh\"\nend draw \"Nobody came\" forfeited");
    CHECK(holds(reportOf(*this, "m"), "Marsh 0 0 1"));
}

TEST_CASE_METHOD(Cli, "PGN's forfeits are kept as an end, and come back from an export", "[cli][pgn]") {
    CHECK(run({"import", irregular("double-forfeit")}).lines().size() == 3);
    const std::string records = run({"export"}).out;
    CHECK(holds(records, "move f8 c5\nend draw \"Both players forfeited\" forfeited"));
    CHECK(holds(records, "\n\nend draw \"Both players forfeited\" forfeited"));
    CHECK(holds(records, "\n\nend white \"Black forfeited\""));

    CHECK(run({"--archive", "other.sqlite", "import", "-"}, run({"export", "--format", "pgn"}).out).status == 0);
    CHECK(holds(run({"--archive", "other.sqlite", "export"}).out,
                "move f8 c5\nend draw \"Both players forfeited\" forfeited"));
}

TEST_CASE_METHOD(Cli, "A later file of a round continues the earlier one, in either order", "[cli][pgn]") {
    const bool earlyIsFirst = GENERATE(true, false);
    const std::string id = run({"import", irregular(earlyIsFirst ? "round-early" : "round-final")}).out;
    for (const char* file : {"round-final", "round-early", "round-final"})
        CHECK(run({"import", irregular(file)}).out == id);
    const Ran listed = run({"list", "--json"});
    REQUIRE(listed.lines().size() == 1);
    CHECK(listed.json()["result"] == "white");
    CHECK(listed.json()["actions"] == 6);

    // Another round is another game, however alike.
    const QString other =
        QString::fromStdString(bytesOf(irregular("round-final"))).replace("Round \"1\"", "Round \"2\"");
    CHECK(run({"import", "-"}, other.toStdString()).out != id);
}

TEST_CASE_METHOD(Cli, "The refusal of a move names the way to keep the game up to it", "[cli][pgn]") {
    using Case = std::pair<const char*, const char*>;
    const auto [file, kept] = GENERATE(
        Case{"illegal-move-stood",
             "move f1 b5\nnote \"The game went on with a move that cannot be played: Nf6 d4\"\nend white"},
        Case{"null-move", "move e2 e4\nnote \"The game went on with a move that cannot be played: Z0 d4\"\nend white"});
    const Ran refused = run({"import", irregular(file)});
    CHECK(refused.status == 1);
    CHECK(holds(refused.err, "--keep-legal-moves"));
    CHECK(run({"list"}).out.empty());

    for (int time = 0; time < 2; ++time) CHECK(run({"import", irregular(file), "--keep-legal-moves"}).status == 0);
    CHECK(run({"list"}).lines().size() == 1);
    CHECK(holds(run({"export"}).out, kept));
}

TEST_CASE_METHOD(Cli, "Tags after the first seven are exported in ASCII order", "[cli][pgn]") {
    run({"import", "-"}, "[WhiteElo \"1500\"]\n[ECO \"C20\"]\n[Annotator \"Odo\"]\n\n1. e4 *");
    QStringList names;
    for (const QString& line : run({"export", "--format", "pgn"}).lines().filter("["))
        names += line.section(' ', 0, 0).mid(1);
    CHECK(names.mid(6) == QStringList{"Result", "Annotator", "ECO", "LayOnId", "WhiteElo"});
}
