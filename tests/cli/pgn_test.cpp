#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include "tests/cli/cli.h"
#include "tests/support/catch.h"
#include "tests/support/matchers.h"

using namespace layon::test;
using Catch::Matchers::ContainsSubstring;

namespace {

QString sample(const QString& name) { return QFileInfo{"pgn/" + name}.absoluteFilePath(); }

qsizetype countMatches(const Cli& cli) { return cli.run({"list", "--json"}).lines().size(); }

}  // namespace

TEST_CASE("PGN comes in once, however often it or its export is imported", "[pgn]") {
    const Cli cli;
    const QStringList import{"import", sample("lichess.pgn"), sample("chess-com.pgn"), sample("chessbase.pgn"),
                             sample("people.pgn")};
    const Ran first = cli.run(import);
    CHECK(first.status == 0);
    CHECK(first.lines().size() == 8);
    CHECK(cli.run(import).out == first.out);

    const Ran exported = cli.run({"export", "--format", "pgn"});
    CHECK_THAT(exported.out,
               ContainsSubstring("[Event \"Meisterschaft \\\"Süd\\\"\"]") && ContainsSubstring("Lefèvre, René") &&
                   ContainsSubstring("1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Nbd7 5. cxd5 exd5 6. Nxd5 Nxd5 0-1"));
    CHECK(cli.run({"import", "-"}, exported.out).out == first.out);
    CHECK(countMatches(cli) == 8);

    const Cli elsewhere;
    CHECK(elsewhere.run({"import", "-"}, exported.out).out == first.out);
    CHECK(elsewhere.run({"export", "--format", "pgn"}).out == exported.out);
}

TEST_CASE("pgn-extract accepts every game that is exported", "[pgn]") {
    const Cli cli;
    cli.run({"import", sample("lichess.pgn"), sample("chess-com.pgn"), sample("chessbase.pgn"), sample("people.pgn")});

    const QString onPath = QStandardPaths::findExecutable("pgn-extract");
    QProcess checker;
    checker.start(onPath.isEmpty() ? "/usr/games/pgn-extract" : onPath, {"-s"});
    REQUIRE(checker.waitForStarted(longEnoughMs));
    checker.write(QByteArray::fromStdString(cli.run({"export", "--format", "pgn"}).out));
    const Ran checked = Cli::finish(checker);
    CHECK(checked.err.empty());  // Its status is 0 even after an illegal move.
    CHECK(checked.lines().filter("[Event ").size() == 8);
}

TEST_CASE("A match played here is recognised in its own PGN", "[pgn]") {
    const Cli cli;
    const Ran stored =
        cli.run({"import", "-"}, "game chess\n[0:05] move d2 d4\nundo\n[0:09] move e2 e4\nend draw \"Rain\"");
    const Ran again = cli.run({"import", "-"}, cli.run({"export", "--format", "pgn"}).out);
    CHECK(again.out == stored.out);
    CHECK_THAT(again.err, ContainsSubstring("already in the archive"));
    CHECK(countMatches(cli) == 1);
}

TEST_CASE("A refused PGN game is named with its line, and the rest are stored", "[pgn]") {
    const Cli cli;
    const Ran ran = cli.run({"import", sample("mixed.pgn")});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, ContainsSubstring("mixed.pgn:8: White cannot play Ke3") &&
                            ContainsSubstring("mixed.pgn:11: The variant"));
    CHECK(countMatches(cli) == 2);
}

TEST_CASE("Joined PGN files may each have their own encoding", "[pgn]") {
    const Cli cli;
    CHECK(cli.run({"import", "-"}, "\xEF\xBB\xBF[White \"René\"]\n1. e4 *\n[White \"Zo\xEB\"]\r1. d4 *").status == 0);
    CHECK_THAT(cli.run({"export", "--format", "pgn"}).out,
               ContainsSubstring("\"René\"") && ContainsSubstring("\"Zoë\""));
}

TEST_CASE("A PGN file past the limit stores nothing", "[pgn]") {
    const Cli cli;
    QFile file{cli.path("huge.pgn")};
    REQUIRE(file.open(QFile::WriteOnly));
    file.write("1. e4 *\n");
    REQUIRE(file.resize(64 * 1024 * 1024 + 1));
    file.close();
    const Ran ran = cli.run({"import", file.fileName()});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, ContainsSubstring("64 MiB"));
    CHECK(ran.out.empty());
}

TEST_CASE("Other games are left out of a whole archive's PGN, and refused if asked for", "[pgn]") {
    const Cli cli;
    const QString other = cli.run({"import", "-"}, "game corner").lines().value(0);
    cli.run({"import", "-"}, "1. e4 *");
    const Ran all = cli.run({"export", "--format", "pgn"});
    CHECK(all.status == 0);
    CHECK_THAT(all.out, ContainsSubstring("1. e4 *"));
    CHECK_THAT(all.err, ContainsSubstring(other.toStdString() + ": Left out"));
    CHECK(cli.run({"export", other, "--format", "pgn"}).status == 1);
}
