#include "db/sql/file.h"
#include "db/erase.h"

#include <QDir>
#include <thread>

#include "db/disk.h"
#include "db/settings.h"
#include "db/sql/transaction.h"
#include "db/upkeep.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;
using Access = db::Connection::Access;

namespace {

std::map<QString, std::string> filesBeside(const QString& path) {
    std::map<QString, std::string> files;
    for (const QFileInfo& file : QFileInfo{path}.dir().entryInfoList(QDir::Files))
        if (!file.fileName().endsWith("-shm")) files[file.fileName()] = bytesOf(file.filePath());
    return files;
}

void checkRefusedUntouched(const QString& path, db::Fault fault) {
    const auto before = filesBeside(path);
    const db::Failure refusal = failure(db::Archive::open(path));
    CHECK(refusal.fault == fault);
    CHECK(refusal.message.contains(QFileInfo{path}.fileName()));
    CHECK((filesBeside(path) == before));
}

std::vector<db::Migration> migrationsThen(db::Migration next) {
    std::vector<db::Migration> all{db::migrations().begin(), db::migrations().end()};
    all.push_back(next);
    return all;
}

}  // namespace

TEST_CASE("An archive is made on first use, marked, and synced at each commit") {
    const Workplace place;
    const auto archive = must(db::Archive::open(place.path("new folder/50% #1?.sqlite")));
    db::Connection& sql = archive->connection();
    CHECK(QFile::exists(place.path("new folder/50% #1?.sqlite")));
    CHECK(sql.value("PRAGMA application_id").number() == db::applicationId);
    CHECK(sql.value("PRAGMA user_version").count() == db::migrations().size());
    CHECK(sql.value("PRAGMA journal_mode").text() == "wal");
    CHECK(sql.value("PRAGMA synchronous").number() == 2);
}

TEST_CASE("A newer, damaged or foreign file is refused and left untouched") {
    TestArchive archive;
    archive.store("id \"m\"\ngambit e2");
    const QString path = archive.path();

    SECTION("newer") {
        archive.sql().run("PRAGMA user_version = 99");
        archive.close();
        checkRefusedUntouched(path, db::Fault::Newer);
    }
    SECTION("newer, with its log still beside it") {
        archive.sql().run("PRAGMA user_version = 99");
        const Workplace other;
        for (const char* ending : {"", "-wal"}) writeBytes(other.path() + ending, bytesOf(path + ending));
        checkRefusedUntouched(other.path(), db::Fault::Newer);
    }
    SECTION("cut short") {
        archive.close();
        const std::string whole = bytesOf(path);
        const std::size_t lost = GENERATE(1U, 4096U, 40'000U);
        writeBytes(path, whole.substr(0, whole.size() - lost));
        checkRefusedUntouched(path, db::Fault::Damaged);
    }
    SECTION("garbled") {
        archive.close();
        writeBytes(path, bytesOf(path).replace(std::size_t{4096} * 5, 4096, 4096, 'x'));
        checkRefusedUntouched(path, db::Fault::Damaged);
    }
    SECTION("not a database") {
        archive.close();
        writeBytes(path, "Dear Ysolde,\n");
        checkRefusedUntouched(path, db::Fault::Foreign);
    }
    SECTION("another program's database") {
        db::Connection{archive.path("recipes.db"), Access::ReadWrite}.run("CREATE TABLE recipes (name)");
        archive.close();
        checkRefusedUntouched(archive.path("recipes.db"), db::Fault::Foreign);
    }
}

TEST_CASE("An older archive is copied, then migrated in one transaction") {
    TestArchive archive;
    archive.store("id \"m\"\ngambit e2");
    archive.close();
    const std::size_t version = db::migrations().size();

    SECTION("all of it") {
        const std::vector<std::string_view> next{"ALTER TABLE people ADD arms TEXT", "CREATE TABLE tents (name)"};
        const auto known = migrationsThen(next);
        const auto migrated = db::openToWrite(archive.path(), known);
        CHECK(migrated->value("PRAGMA user_version").count() == version + 1);
        CHECK(migrated->value("SELECT count(*) FROM tents").number() == 0);
        CHECK(migrated->value("SELECT line FROM entries").text() == "gambit e2");

        const QString copy = db::backupFolder(archive.path()) + QStringLiteral("/version-%1.sqlite").arg(version);
        CHECK(must(db::loadMatch(*must(db::Archive::open(copy)), "m")).actionCount() == 1);
    }
    SECTION("or none") {
        const std::vector<std::string_view> next{"CREATE TABLE tents (name)", "NOT SQL"};
        const auto known = migrationsThen(next);
        CHECK_THROWS_AS(db::openToWrite(archive.path(), known), db::Stopped);
        const auto unchanged = must(db::Archive::open(archive.path()));
        CHECK_FALSE(unchanged->connection().find("SELECT 1 FROM sqlite_master WHERE name = 'tents'"));
    }
}

TEST_CASE("An archive that was opened only to read is written once it can be") {
    TestArchive archive;
    archive.store("id \"m\"");
    archive.close();
    db::Archive readOnly{std::make_unique<db::Connection>(archive.path(), Access::Immutable)};
    CHECK(must(db::listMatches(readOnly)).size() == 1);
    must(db::setSetting(readOnly, "theme", "night"));
    CHECK(db::setting(*must(db::Archive::open(archive.path())), "theme") == "night");
}

TEST_CASE("Not even SQL can rewrite the journal") {
    const TestArchive archive;
    archive.store("id \"m\"\ngambit e2\ngambit d7");
    const std::string statement =
        GENERATE("UPDATE entries SET line = 'hold'", "DELETE FROM entries WHERE step = 2", "DELETE FROM matches",
                 "UPDATE matches SET setup = ''", "REPLACE INTO entries VALUES (1, 2, 0, 0, 'hold')",
                 "INSERT INTO entries VALUES (1, 4, 0, 0, 'hold')");
    CHECK(failure(db::attempt([&] { archive.sql().run(statement); })).message.contains("append-only"));
    CHECK(archive.load("m").actionCount() == 2);
}

TEST_CASE("A backup is a whole archive, and never replaces one that is in use") {
    const TestArchive archive;
    archive.store("id \"m\"\ngambit e2");
    writeBytes(archive.path("copy"), "an older copy");
    must(db::backUp(*archive, archive.path("copy")));
    CHECK(must(db::loadMatch(*must(db::Archive::open(archive.path("copy"))), "m")).actionCount() == 1);

    CHECK(failure(db::backUp(*archive, archive.path())).fault == db::Fault::Refused);
    CHECK(failure(db::backUp(*archive, archive.path("no/folder"))).fault == db::Fault::NotFound);
}

TEST_CASE("A backup's progress is the share of the archive that its draft has") {
    const Workplace place;
    writeBytes(place.path(), std::string(4000, 'x'));
    CHECK(db::shareBackedUp(place.path(), place.path("")) == 0);
    writeBytes(place.path("draft.part"), std::string(1000, 'x'));
    CHECK(db::shareBackedUp(place.path(), place.path("")) == 0.25);
}

TEST_CASE("What a killed backup left behind goes at the next backup or erasure") {
    const TestArchive archive;
    archive.store("id \"m\"\nnote private \"Loose strap\"");
    must(db::rollBackups(*archive));
    const QString draft = archive.path() + ".backups/killed.part";
    writeBytes(draft, "Loose strap");
    SECTION("a backup") { must(db::rollBackups(*archive)); }
    SECTION("an erasure") { must(db::erasePrivateNote(*archive, "m", 1)); }
    CHECK_FALSE(QFile::exists(draft));
}

TEST_CASE("The latest five backups are kept, and one can take a damaged archive's place") {
    TestArchive archive;
    for (int match = 1; match <= 7; ++match) {
        archive.store("gambit e2");
        must(db::rollBackups(*archive));
    }
    archive.close();
    writeBytes(archive.path(), "ruined");

    const std::vector<db::Backup> backups = db::backupsOf(archive.path());
    REQUIRE(backups.size() == 5);
    CHECK(bytesOf(must(db::restoreBackup(archive.path(), backups.front()))) == "ruined");
    CHECK(must(db::listMatches(*must(db::Archive::open(archive.path())))).size() == 7);
}

TEST_CASE("Damage that a backup meets stops the writing on every connection") {
    TestArchive archive;
    archive.store("gambit e2");
    archive.sql().run("PRAGMA wal_checkpoint(TRUNCATE)");
    const std::size_t page = archive.sql().value("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").count();
    writeBytes(archive.path(), bytesOf(archive.path()).replace(4096 * (page - 1), 4096, 4096, 'x'));

    const auto backUp = [](const std::unique_ptr<db::Archive>& own) { return db::rollBackups(*own); };
    CHECK(failure(db::Archive::open(archive.path()).and_then(backUp)).fault == db::Fault::Damaged);
    CHECK(failure(db::setSetting(*archive, "night", "on")).fault == db::Fault::Damaged);
}

TEST_CASE("One unreadable match hides no other, and the check names it") {
    const TestArchive archive;
    archive.store("id \"bad\"\ngambit e2");
    archive.store("id \"good\"\ngambit e2");
    CHECK(must(db::check(*archive)).problems.empty());
    archive.sql().run("INSERT INTO entries VALUES (1, 2, 0, 0, 'dance')");

    CHECK(archive.listed() == "good bad ");
    CHECK(archive.load("good").actionCount() == 1);
    CHECK(failure(db::loadMatch(*archive, "bad")).fault == db::Fault::UnreadableMatch);
    const db::CheckReport report = must(db::check(*archive));
    CHECK(report.matches == 2);
    REQUIRE(report.problems.size() == 1);
    CHECK(report.problems.front().startsWith("Match bad cannot be read at action 2"));
}

TEST_CASE("The check rebuilds summaries from the journal") {
    const TestArchive archive;
    archive.store("id \"m\"\ntitle \"Harvest\"\nend draw \"Rain\"");
    archive.sql().run("DELETE FROM summaries");
    archive.sql().run("DELETE FROM search_words");
    CHECK(must(db::check(*archive)).problems.empty());
    CHECK(must(db::summaryOf(*archive, "m")).result == "draw");
    CHECK(archive.listed({.search = "harv"}) == "m ");
}

TEST_CASE("Settings are kept for the device and for each match") {
    const TestArchive archive;
    archive.store("id \"a\"");
    archive.store("id \"b\"");
    must(db::setSetting(*archive, "theme", "night"));
    must(db::setMatchSetting(*archive, "a", "turn", "90"));
    CHECK(db::setting(*archive, "theme") == "night");
    CHECK(db::matchSetting(*archive, "a", "turn") == "90");
    CHECK(db::matchSetting(*archive, "b", "turn").empty());
    must(db::setSetting(*archive, "theme", ""));
    CHECK(db::setting(*archive, "theme").empty());
}

TEST_CASE("A path that begins with two slashes names no host") {
    const TestArchive archive;
    CHECK(db::Connection{'/' + archive.path(), db::Connection::Access::ReadOnly}.value("PRAGMA user_version").flag());
}

TEST_CASE("Two of our connections never write at once") {
    TestArchive archive;
    const db::Connection::Turn turn = archive.sql().takeTurn();
    db::Done written;
    std::thread{[&] {
        written = db::Archive::open(archive.path()).and_then([](const auto& other) {
            other->setPatience({});
            return db::setSetting(*other, "night", "on");
        });
    }}.join();
    CHECK(failure(written).fault == db::Fault::Locked);
}

TEST_CASE("An empty archive never replaces a good backup") {
    const TestArchive good;
    const TestArchive empty;
    good.store("gambit e2");
    must(db::backUp(*good, good.path("copy")));
    CHECK(failure(db::backUp(*empty, good.path("copy"))).message.contains("is empty"));
    CHECK(must(db::listMatches(*must(db::Archive::open(good.path("copy"))))).size() == 1);
}

TEST_CASE("A later run removes what a killed one left, and nothing that is in use or is another program's") {
    const TestArchive archive;
    const QString draft = archive.path(QString::fromStdString(db::newId()) + ".part");
    for (const QString& file : {draft, draft + "-journal", archive.path("film.part")}) writeBytes(file, "Loose strap");
    const db::Scratch inUse;

    SECTION("at the next backup to that folder") { must(db::backUp(*archive, archive.path("copy"))); }
    SECTION("at the next start") {
        const QString abandoned = QDir::temp().filePath("layon-scratch-" + QString::fromStdString(db::newId()));
        const QString prepared = QDir::temp().filePath(QString::fromStdString(db::newId()));
        REQUIRE(QDir{}.mkdir(prepared));
        writeBytes(prepared + "/other.sqlite", "Loose strap");
        writeBytes(prepared + "/drafts-in", archive.path("").toStdString());
        REQUIRE(QDir{}.rename(prepared, abandoned));
        must(db::Archive::open(archive.path()));
        CHECK_FALSE(QFile::exists(abandoned));
    }
    CHECK(QDir{archive.path("")}.entryList({"*.part*"}) == QStringList{"film.part"});
    CHECK(QFile::exists(inUse.filePath("")));
}
