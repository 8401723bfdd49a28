#include <QDir>

#include "tests/recorder/test_field.h"

using namespace layon;
using namespace layon::test;

namespace {

// The program has died with one action saved and two unsaved.
struct Unsaved : TestField {
    Unsaved() {
        recorder->keepSpareCopyIn({archive.path("archive.sqlite/no folder"), archive.path("spare")});
        must(tap({"move e2 e4"}));
        archive.sql().run("PRAGMA query_only = ON");
        CHECK_FALSE(tap({"move d7 d5"}));
        recorder->playOnUnsaved();
        must(tap({"note private \"Loose strap\""}));
    }

    Recorder::Recovery restart() {
        recorder.emplace(*archive, time);
        recorder->keepSpareCopyIn({archive.path("spare")});
        return recorder->takeUpSpareCopies();
    }

    bool hasSpareCopy() const { return !QDir{archive.path("spare")}.isEmpty(); }
};

}  // namespace

TEST_CASE_METHOD(Unsaved, "A backlog outlives the program, in a copy that only its owner can read") {
    CHECK_FALSE(
        QFile::permissions(recorder->backlog().spareCopyPath()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    must(recorder->begin({.id = "next"}));
    must(tap({"gambit e2"}));
    kill();

    CHECK(restart().lastMatch == "next");
    CHECK(saved() == 3);
    CHECK(holds(archive.exported("m"), "Loose strap"));
    CHECK(archive.load("next").actionCount() == 1);
    CHECK_FALSE(recorder->backlog().isOpen());
    CHECK_FALSE(hasSpareCopy());
}

TEST_CASE_METHOD(Unsaved, "A copy in the first folder is kept when play has to go on in the second") {
    const QString first = archive.path("first");
    recorder->keepSpareCopyIn({first, archive.path("second")});
    must(tap({"move a2 a3"}));
    const QString kept = recorder->backlog().spareCopyPath();
    REQUIRE(QDir{}.rename(first, first + "-aside"));
    writeBytes(first, "A file in the folder's way");
    must(tap({"move a7 a6"}));
    REQUIRE((QFile::remove(first) && QDir{}.rename(first + "-aside", first)));
    CHECK(replayed(bytesOf(kept)).actionCount() == 4);
    CHECK(replayed(bytesOf(recorder->backlog().spareCopyPath())).actionCount() == 5);

    archive.sql().run("PRAGMA query_only = OFF");
    must(recorder->retry());
    CHECK(QDir{first}.isEmpty());
    CHECK(QDir{archive.path("second")}.isEmpty());
}

TEST_CASE_METHOD(Unsaved, "A backlog that is written on the way out leaves no spare copy") {
    archive.sql().run("PRAGMA query_only = OFF");
    recorder.reset();
    CHECK(saved() == 3);
    CHECK_FALSE(hasSpareCopy());
}

TEST_CASE_METHOD(Unsaved, "If the stored match has gone another way since, both are kept") {
    kill();
    reopen();
    must(tap({"move a7 a6"}));
    const std::string copy = restart().lastMatch;
    CHECK(saved() == 2);
    CHECK(archive.load(copy).actionCount() == 3);
    CHECK_FALSE(hasSpareCopy());
}

TEST_CASE_METHOD(Unsaved, "A spare copy that cannot be read is named and kept") {
    const QString spare = recorder->backlog().spareCopyPath();
    kill();
    writeBytes(spare, "dance");
    CHECK(restart().problems.filter(spare).size() == 1);
    CHECK(bytesOf(spare) == "dance");
}

TEST_CASE_METHOD(Unsaved, "Another archive leaves a spare copy alone") {
    kill();
    const auto other = must(db::Archive::open(archive.path("other.sqlite")));
    Recorder elsewhere{*other, time};
    elsewhere.keepSpareCopyIn({archive.path("spare")});
    CHECK(elsewhere.takeUpSpareCopies().lastMatch.empty());
    CHECK(hasSpareCopy());
}
