#include <QFileInfo>

#include "db/erase.h"
#include "db/occasions.h"
#include "db/people.h"
#include "tests/cli/cli.h"

using namespace layon;
using namespace layon::test;

namespace {

QString samplePath(const QString& name) { return QFileInfo{"rosters/" + name}.absoluteFilePath(); }

}  // namespace

TEST_CASE_METHOD(Cli, "roster check prints the good rows, names the bad ones and stores nothing", "[cli][roster]") {
    const Ran ran = run({"roster", "check", samplePath("bad-rows.csv")});
    CHECK(ran.status == 1);
    CHECK(ran.out == bytesOf(samplePath("bad-rows.expected.csv")));
    CHECK(holds(ran.err, "Row 4 is left out. It has no name"));
    CHECK(holds(ran.err, "Row 6 is left out. It repeats the name in row 2"));
    CHECK_FALSE(holds(ran.err, "Thornquill"));
    CHECK_FALSE(QFile::exists(path()));
}

TEST_CASE_METHOD(Cli, "The other lines of an e-mail are noted by number, and are no fault", "[cli][roster]") {
    const Ran ran = run({"roster", "check", samplePath("email-list.txt")});
    CHECK(ran.status == 0);
    CHECK(holds(ran.err, "1, 3, 10, 16, 17, 18"));
    CHECK_FALSE(holds(ran.err, "robin"));
}

TEST_CASE_METHOD(Cli, "A roster that gives no one is refused with no output", "[cli][roster]") {
    const std::string sheet = GENERATE("", "Name,Team\n", "Name,Team\n,Heron", "Legal Name\nKit Verrowby");
    writeBytes(path("roster.csv"), sheet);
    for (const char* command : {"check", "import"}) {
        const Ran ran = run({"roster", command, "roster.csv"});
        CHECK(ran.status == 1);
        CHECK(ran.out.empty());
        CHECK((holds(ran.err, "no people") || holds(ran.err, "no name heading")));
        CHECK_FALSE(holds(ran.err, "Verrowby"));
    }
}

TEST_CASE_METHOD(Cli, "roster import finds or makes the event, and adds each person once", "[cli][roster]") {
    const auto into = [&](const QStringList& event) {
        return run(QStringList{"roster", "import", samplePath("clean.csv")} + event);
    };
    CHECK(into({}).out == "34 stored, 34 new\n");
    CHECK(into({}).out == "34 stored, 0 new\n");
    CHECK(into({"--into", "Apple Fair", "--date", "2026-09-12"}).out == "34 stored, 34 new\n");
    CHECK(into({"--into", "apple fair"}).out == "34 stored, 0 new\n");
    CHECK(into({"--into", "Apple Fair", "--date", "2027-09-11"}).status == 0);
    CHECK(holds(into({"--into", "Apple Fair"}).err, "--date"));
    CHECK(into({"--into", "Apple Fair", "--date", "12/09/2026"}).status == 2);

    const auto events = must(db::listOccasions(*must(db::Archive::open(path()))));
    REQUIRE(events.size() == 2);
    CHECK(events.front().members == 34);
}

TEST_CASE_METHOD(Cli, "An ambiguous sheet names the way out, and the options take it", "[cli][roster]") {
    const auto check = [&](const QString& file, const QStringList& options) {
        return run(QStringList{"roster", "check", samplePath("messy/" + file)} + options);
    };
    const Ran refused = check("first-last.csv", {});
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    CHECK(holds(refused.err, "--name A+B"));

    CHECK(check("first-last.csv", {"--name", "last name+A", "--ignore", "Team"}).lines().value(1) ==
          "Tollgate Wren,,,,,,fighter");
    CHECK(check("name-surname.csv", {"--name", "A+B", "--column", "group=C"}).lines().value(3) ==
          "Edda Holt,,,,Fen,,fighter");
    CHECK(check("side-by-side.csv", {"--blocks"}).lines().value(2) == "Edda Thornley,,,,,Fen,fighter");
    CHECK(check("tab-per-team.xlsx", {"--sheet", "fen"}).lines().mid(1) == QStringList{"Edda Thornley,,,,,,fighter"});
    CHECK(holds(check("form-export.csv", {}).err, "not used: A (“ID”), D (“Email”)"));
    CHECK(check("sent-twice.csv", {}).status == 0);

    const Ran mended =
        check("lists-table.csv", {"--skip", "32", "--same", "Blu=Blue", "--same", "Brand Ulfson=Brand Ulfsson"});
    CHECK(mended.status == 0);
    CHECK(mended.lines().size() == 32);
    CHECK_FALSE(holds(mended.out, "Blu,"));
    for (const QStringList& wrong :
         {QStringList{"--name", "Z"}, {"--sheet", "9"}, {"--column", "arms=A"}, {"--skip", "99"}})
        CHECK(check("first-last.csv", wrong).status == 2);
}

TEST_CASE_METHOD(Cli, "roster import remembers the columns that were chosen", "[cli][roster]") {
    CHECK(run({"roster", "import", samplePath("messy/first-last.csv"), "--name", "A+B"}).out == "2 stored, 2 new\n");
    CHECK(run({"roster", "import", samplePath("messy/first-last.csv")}).out == "2 stored, 0 new\n");
    CHECK(run({"roster", "import", samplePath("messy/first-last.csv"), "--forget"}).status == 1);
}

TEST_CASE_METHOD(Cli, "roster import names a namesake's row, and keeps what was stored", "[cli][roster]") {
    const auto bring = [&](const QString& season, const QStringList& more = {}) {
        const QString file = QFileInfo{"merging/namesake-" + season + ".csv"}.absoluteFilePath();
        return run(QStringList{"roster", "import", file, "--into", season} + more);
    };
    const auto stored = [&] { return must(db::listPeople(*must(db::Archive::open(path())))).at(0); };
    bring("spring");
    const Person first = stored();
    const Ran second = bring("autumn");
    CHECK(holds(second.err, "Row 2: the archive has other details for William the Smith"));
    CHECK_FALSE((holds(second.err, "Madeup") || holds(second.err, "Invented")));
    CHECK(stored() == first);
    bring("autumn", {"--replace"});
    CHECK(stored().modernName == "Beth Madeup");
}

TEST_CASE_METHOD(Cli, "A sheet brings back neither an erased name nor a misspelt one", "[cli][roster]") {
    const QStringList again{"roster", "import", QFileInfo{"merging/erased.csv"}.absoluteFilePath()};
    run(again);
    const auto archive = must(db::Archive::open(path()));
    Person person = must(db::listPeople(*archive)).at(0);
    person.name = "Bran Ashdown";
    must(db::correctPerson(*archive, person));
    must(db::erasePrivateDetails(*archive, person.id));
    CHECK(run(again).out == "1 stored, 0 new\n");
    CHECK(must(db::listPeople(*archive)) == std::vector{Person{"Bran Ashdown", person.id}});

    for (const char* ending : {"", "-shm"}) {
        CHECK(holds(run({"roster", "import", path() + ending}).err, "file of the archive"));
        CHECK(holds(run({"import", path() + ending}).err, "archive that is in use"));
    }
}
