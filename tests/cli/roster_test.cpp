#include <QFileInfo>

#include "db/occasions.h"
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
