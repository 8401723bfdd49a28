#include <set>

#include "db/erase.h"
#include "db/incidents.h"
#include "db/lists.h"
#include "db/occasions.h"
#include "db/sign_up.h"
#include "db/sql/file.h"
#include "db/upkeep.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;

namespace {

// An archive as version 1 left it.
class Older : public Workplace {
public:
    Older() { writeBytes(path(), bytesOf("fixtures/version-1/archive.sqlite")); }

    std::unique_ptr<db::Connection> asItWas() const { return db::openToWrite(path(), db::migrations().first(1)); }

    // One of chess, with a private note that was erased.
    void addMatch(const std::string& id, const std::string& move) const {
        const auto sql = asItWas();
        const db::Num num =
            sql->insert("INSERT INTO matches (id, setup, started_ms) VALUES (?, 'game chess', 0)", {id});
        sql->run("INSERT INTO entries VALUES (?, 1, 0, 0, 'note private \"\"'), (?, 2, 0, 0, ?)", {num, num, move});
        sql->run("INSERT INTO private_notes VALUES (?, 1, NULL)", {num});
    }
};

std::vector<std::string> rowsOf(db::Connection& sql, const std::string& query) {
    std::vector<std::string> lines;
    for (const db::Row& row : sql.rows(query)) {
        std::string& line = lines.emplace_back();
        for (const db::Value& value : row)
            line += (value.isNull() ? "NULL" : value.isText() ? value.text() : std::to_string(value.number())) + '|';
    }
    return lines;
}

}  // namespace

TEST_CASE_METHOD(Older, "Version 1 migrates with every row, and its teams get ids") {
    std::map<std::string, std::vector<std::string>> before;
    {
        const auto sql = asItWas();
        for (const db::Row& table : sql->rows("SELECT name FROM sqlite_master WHERE type = 'table'")) {
            const std::string columns = sql->value("SELECT group_concat(name) FROM pragma_table_info(?)", table).text();
            std::string query = "SELECT " + columns;
            query.append(" FROM ").append(table[0].text()).append(" ORDER BY ").append(columns);
            before[query] = rowsOf(*sql, query);
        }
    }
    const auto archive = must(db::Archive::open(path()));
    CHECK(db::versionOf(archive->connection()) == db::migrations().size());
    for (const auto& [query, rows] : before) CHECK(rowsOf(archive->connection(), query) == rows);
    CHECK(must(db::check(*archive)).problems.empty());

    std::set<std::string> ids{""};
    for (const db::OccasionTeam& team : must(db::teamsOf(*archive, "harvest"))) CHECK(ids.insert(team.id).second);
    CHECK(ids.size() > 2);
}

TEST_CASE_METHOD(Older, "What version 1 erased stays erased, and its copies count once") {
    addMatch("old", "move e2 e4");
    addMatch("old-copy-0123abcd", "move d2 d4");
    asItWas()->run(
        "INSERT INTO people (id, name, name_key, search_key, modern_name) VALUES ('w', 'Wystan', 'wystan', 'wystan', "
        "NULL)");
    const std::string record =
        "id \"old\"\ngame chess\nperson \"Wystan\" modern \"Xylander\"\nnote private \"Zygoma\"\nmove c2 c4";

    TestArchive other;
    other.store(record);
    mergeInto(other, path());
    other.close();
    CHECK_FALSE(isOnDisk(other, "Xylander"));
    CHECK_FALSE(isOnDisk(other, "Zygoma"));

    const auto archive = must(db::Archive::open(path()));
    CHECK(must(db::summaryOf(*archive, "old")).rivalry == db::Rivalry::CountsForNow);
    CHECK(must(db::summaryOf(*archive, "old-copy-0123abcd")).rivalry == db::Rivalry::SetAside);
    const std::string id = must(db::mergeMatch(*archive, replayed(record))).id;
    CHECK_FALSE(holds(record::write(must(db::loadMatch(*archive, id)), record::Audience::Marshal), "Zygoma"));
    CHECK(must(db::personWithId(*archive, "w")).modernName.empty());
}

TEST_CASE_METHOD(Older, "An erasure reaches the copy from before the migration") {
    asItWas()->run(
        "INSERT INTO people (id, name, name_key, search_key, modern_name) VALUES ('w', 'Wystan', 'wystan', 'wystan', "
        "'Xylander')");
    const QString copy = db::backupFolder(path()) + "/version-1.sqlite";
    const auto archive = must(db::Archive::open(path()));
    REQUIRE(holds(bytesOf(copy), "Xylander"));
    must(db::erasePrivateDetails(*archive, "w"));
    CHECK(holds(bytesOf(copy), "Wystan"));
    CHECK_FALSE(holds(bytesOf(copy), "Xylander"));
}

TEST_CASE_METHOD(Older, "Version 1 is read where it cannot be migrated, and migrated once it can be") {
    writeBytes(db::backupFolder(path()), "A file, so that the folder cannot be made");
    const auto archive = must(db::Archive::open(path()));
    CHECK(must(db::rosterOf(*archive, "harvest")).size() == 34);
    CHECK(failure(db::saveOccasion(*archive, {.name = "Yule"})).fault == db::Fault::ReadOnly);
    CHECK(must(db::rosterOf(*archive, "harvest")).size() == 34);

    REQUIRE(QFile::remove(db::backupFolder(path())));
    const std::string id = must(db::saveOccasion(*archive, {.name = "Yule"})).id;
    CHECK(must(db::occasionWithId(*must(db::Archive::open(path())), id)).name == "Yule");
}

// The file was written by version 2, and is never made again.
TEST_CASE_METHOD(Workplace, "Version 2's archive keeps its corrections, erasures, choices and private details") {
    writeBytes(path(), bytesOf("fixtures/version-2/archive.sqlite"));
    const TestArchive tablet;
    must(db::takeSheet(*tablet, "", {{{.name = "Bran Ashdwn", .modernName = "John Realperson"}}}));
    tablet.store(bytesOf("merging/erased-note-a.layon"));
    mergeInto(tablet, path());

    CHECK(called(tablet, "Bran Ashdown").modernName.empty());
    CHECK_FALSE(holds(tablet.exported("p"), "bad knee"));
    CHECK(must(db::summaryOf(*tablet, "p")).rivalry == db::Rivalry::SetAside);
    CHECK(tablet.load("x").setup().title == "Final");
    CHECK(must(db::signUpsOf(*tablet, "fair")).at(called(tablet, "Edda Thornley").id) ==
          db::SignUp{{Role::Bard}, "Y", "spear", "no", "Rook", "Leaves at three"});
    CHECK(must(db::teamsOf(*tablet, "fair")) == std::vector<db::OccasionTeam>{{"Marsh", Tincture::Vert}});
    CHECK(must(db::check(*must(db::Archive::open(path())))).problems.empty());
}

// The file was written by version 3, and is never made again.
TEST_CASE_METHOD(Workplace, "Version 3's archive keeps its checks, withdrawals, incidents and overrulings") {
    writeBytes(path(), bytesOf("fixtures/version-3/archive.sqlite"));
    const TestArchive tablet;
    mergeInto(tablet, path());

    CHECK(must(db::listsOf(*tablet, "fair")).hindrances({}) ==
          Hindrances{{"bran", "Withdrawn for today"}, {"edda", "Not checked: Authorisation"}});
    const auto incidents = must(db::incidentsOf(*tablet, {"fair"}));
    REQUIRE(incidents.size() == 1);
    CHECK(incidents[0].time == "2026-09-12T14:05:00");
    CHECK(incidents[0].incident.opponent == "Edda");
    CHECK(incidents[0].details == db::IncidentDetails{"Spear and mace", "Turned an ankle", "Ice, and rest"});
    CHECK(must(db::overrulesOf(*tablet, {"fair"})).at(0).name == "Edda");
    CHECK(must(db::check(*must(db::Archive::open(path())))).problems.empty());
}

// The file was written by version 5, and is never made again.
TEST_CASE_METHOD(Workplace, "Version 5's archive keeps its boasts") {
    writeBytes(path(), bytesOf("fixtures/version-5/archive.sqlite"));
    const TestArchive tablet;
    mergeInto(tablet, path());

    CHECK(called(tablet, "Edda Thornley").boast == "My tower has never fallen");
    CHECK(holds(tablet.exported("boasting", record::Audience::Public), "boast \"None has felled me\""));
    CHECK(must(db::check(*must(db::Archive::open(path())))).problems.empty());
}
