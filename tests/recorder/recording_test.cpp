#include <QDir>

#include "db/people.h"
#include "db/upkeep.h"
#include "tests/recorder/test_field.h"

using namespace layon;
using namespace layon::test;
using namespace std::chrono_literals;

namespace {

// More than a page holds, so that the file has to grow.
const std::string longNote = "note \"" + std::string(4000, 'x') + '"';

}  // namespace

TEST_CASE_METHOD(TestField, "A tap is stamped and saved before anyone hears of it") {
    const auto reader = must(db::Archive::open(archive.path()));
    std::vector<std::size_t> seen;
    QObject::connect(&*recorder, &Recorder::recorded, [&](std::size_t firstStep) {
        seen = {firstStep, must(db::loadMatch(*reader, "m")).actionCount()};
    });
    time.pass(40s);
    must(tap({"move e2 e4", "move d7 d5"}));
    CHECK(seen == std::vector<std::size_t>{1, 2});
    CHECK(holds(archive.exported("m"), "[0:40] move e2 e4\n[0:40] + move d7 d5\n"));
    CHECK(recorder->match().setup().started == "2026-09-12T14:05:00+01:00");
}

TEST_CASE_METHOD(TestField, "A tap with a refused action records nothing") {
    const db::Failure refused = failure(tap({"move e2 e4", "move e4 e5"}));
    CHECK(refused.refusal.has_value());
    CHECK(shown() == 0);
    CHECK(saved() == 0);
    CHECK_FALSE(recorder->saveFailure());
}

TEST_CASE_METHOD(TestField, "Undo, redo and rewind go by taps, after a restart too") {
    CHECK(failure(recorder->undo()).refusal->rule == "11.4");
    CHECK(failure(recorder->redo()).message.contains("nothing to redo"));
    must(tap({"move e2 e4"}));
    must(tap({"move d7 d5", "move a2 a3"}));
    kill();
    reopen();

    must(recorder->undo());
    CHECK(recorder->match().view().turnNumber == 2);
    must(recorder->redo());
    CHECK(recorder->match().view().turnNumber == 4);
    must(recorder->rewindTo(0));
    CHECK(archive.load("m").view().turnNumber == 1);
    CHECK(saved() == 10);
}

TEST_CASE_METHOD(TestField, "On a full disk the match stays as it was until the marshal chooses") {
    archive.fillDisk();
    time.pass(5s);
    CHECK(failure(tap({"move e2 e4", longNote})).fault == db::Fault::DiskFull);
    CHECK(shown() == 0);
    CHECK(saved() == 0);
    CHECK(recorder->saveFailure()->message.contains("storage is full"));
    CHECK(recorder->failedTap().size() == 2);
    time.pass(5s);

    SECTION("to try again") {
        CHECK_FALSE(recorder->retry());
        archive.clearDisk();
        must(recorder->retry());
        CHECK(saved() == 2);
        CHECK(recorder->match().now().at == 5s);
    }
    SECTION("to drop the tap") {
        recorder->dropFailedTap();
        must(recorder->retry());
        CHECK(shown() == 0);
    }
    SECTION("to play on unsaved") {
        recorder->playOnUnsaved();
        must(tap({"move d7 d5"}));
        CHECK(recorder->backlog().unsavedActions() == 3);
        CHECK(recorder->saveFailure());
        CHECK(saved() == 0);

        archive.clearDisk();
        must(tap({"move a2 a3"}));
        CHECK(saved() == 4);
    }
    SECTION("to play on into the next match") {
        recorder->playOnUnsaved();
        must(recorder->begin({.id = "next"}));
        must(tap({"gambit e2", longNote}));
        CHECK(recorder->backlog().unsavedActions() == 4);

        archive.clearDisk();
        must(recorder->retry());
        CHECK(saved() == 2);
        CHECK(archive.load("next").actionCount() == 2);
        CHECK(recorder->unfinishedMatch() == "next");
    }
    CHECK_FALSE(recorder->saveFailure());
    CHECK_FALSE(recorder->backlog().isOpen());
}

TEST_CASE_METHOD(TestField, "A locked or read-only archive is named as such") {
    (*archive).setPatience({});
    SECTION("locked") {
        const auto other = must(db::Archive::open(archive.path()));
        other->connection().run("BEGIN IMMEDIATE");
        CHECK(failure(tap({"move e2 e4"})).fault == db::Fault::Locked);
    }
    SECTION("read-only") {
        archive.sql().run("PRAGMA query_only = ON");
        CHECK(failure(tap({"move e2 e4"})).fault == db::Fault::ReadOnly);
        archive.sql().run("PRAGMA query_only = OFF");
    }
    must(recorder->retry());
    CHECK(saved() == 1);
}

TEST_CASE_METHOD(TestField, "A match can start unsaved") {
    archive.sql().run("PRAGMA query_only = ON");
    CHECK_FALSE(recorder->begin({.id = "next"}));
    CHECK(recorder->match().setup().id == "m");
    recorder->playOnUnsaved();
    must(tap({"gambit e2"}));

    archive.sql().run("PRAGMA query_only = OFF");
    recorder.reset();
    CHECK(archive.load("next").actionCount() == 1);
}

TEST_CASE_METHOD(TestField, "A match has one writer at a time") {
    const auto otherArchive = must(db::Archive::open(archive.path()));
    Recorder other{*otherArchive, time};
    CHECK(failure(other.open("m")).fault == db::Fault::OtherWriter);

    SECTION("until it is closed") {
        recorder->close();
        must(other.open("m"));
    }
    SECTION("even if its lock file is lost") {
        QDir folder{archive.path("")};
        for (const QString& lock : folder.entryList({"*.lock"})) folder.remove(lock);
        must(other.open("m"));
        must(other.record({action::Hold{}}));
        CHECK(failure(tap({"move e2 e4"})).fault == db::Fault::OtherWriter);
        CHECK(saved() == 1);
    }
}

TEST_CASE_METHOD(TestField, "A late arrival comes with their details, and a correction shows on reloading") {
    const Person cade = must(db::addPeople(*archive, {{.name = "Cade", .title = "Sir"}})).at(0);
    must(tap({"assign d2 \"Cade\""}));
    CHECK(*personNamed(recorder->match().setup(), "Cade") == cade);

    Person bram = *personNamed(recorder->match().setup(), "Bram");
    bram.name = "Bran";
    must(db::correctPerson(*archive, bram));
    CHECK(failure(tap({"substitute a2 \"Bran\""})).refusal->rule == "11.1");
    CHECK(archive.load("m").actionCount() == 1);
    must(recorder->reload());
    CHECK(recorder->match().setup().fighters.begin()->second == "Bran");
}

TEST_CASE_METHOD(TestField, "Playing on from a step makes a new match and leaves the original alone") {
    time.pass(30s);
    must(tap({"move e2 e4"}));
    must(tap({"note private \"Loose strap\""}));
    must(tap({"move d7 d5"}));
    must(recorder->playOnFrom(archive.load("m"), 2));
    CHECK(recorder->now() == 30s);
    must(tap({"move a7 a6"}));

    CHECK(holds(archive.exported(recorder->match().setup().id), "move e2 e4\n[0:30] move a7 a6\n"));
    CHECK(saved() == 3);
    must(recorder->annotate("m", action::Note{"Well fought", false}));
    CHECK(holds(archive.exported("m"), "[0:30] note \"Well fought\"\n"));
}

TEST_CASE_METHOD(TestField, "A match that is played on from a tournament's does not claim its pairing") {
    must(recorder->playOnFrom(replayed("id \"cup-match\"\ntag \"Pairing\" \"cup 1 1 2\"\ntag \"Site\" \"Fen\""), 0));
    CHECK(recorder->match().setup().tags == std::vector<std::pair<std::string, std::string>>{{"Site", "Fen"}});
}

TEST_CASE_METHOD(TestField, "A finished match is backed up, and does not reopen by itself") {
    must(tap({"end draw \"Rain\""}));
    CHECK_FALSE(recorder->unfinishedMatch());
    must(recorder->undo());
    CHECK(recorder->unfinishedMatch() == "m");
    must(db::setBinned(*archive, "m", true));
    CHECK_FALSE(recorder->unfinishedMatch());

    recorder.reset();
    CHECK(db::backupsOf(archive.path()).size() == 1);
}
