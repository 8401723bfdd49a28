// Damage in an archive that is too large to have every page checked at every start.
#include <filesystem>

#include "db/settings.h"
#include "db/sql/seal.h"
#include "db/upkeep.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;

namespace {

struct LargeArchive : TestArchive {
    LargeArchive() {
        store("id \"first\"\ngambit e2");
        std::string lines = "id \"hit\"\n";
        for (int note = 0; note < 600; ++note) lines += "note \"Note " + std::to_string(note) + " of many\"\n";
        store(lines);
        store("id \"last\"\ngambit e2");
        must(db::setSetting(**this, "ballast", std::string(std::size_t{9} * 1024 * 1024, 'x')));
        close();
        open();
    }

    std::unique_ptr<db::Archive> open() const { return must(db::Archive::open(path())); }

    // One page in the middle of a match's journal.
    void garble() const {
        std::string bytes = bytesOf(path());
        const std::size_t page = bytes.find("Note 300 of many") / 4096 * 4096;
        writeBytes(path(), bytes.replace(page, 4096, 4096, 'x'));
    }
};

}  // namespace

TEST_CASE_METHOD(LargeArchive, "A large archive is not checked again while only Lay On changes it") {
    CHECK(db::isSealed(path()));
    must(db::setSetting(*open(), "theme", "night"));
    CHECK(db::isSealed(path()));
}

TEST_CASE_METHOD(LargeArchive, "A large archive that something else has garbled is refused and left untouched") {
    garble();
    const std::string before = bytesOf(path());
    CHECK(failure(db::Archive::open(path())).fault == db::Fault::Damaged);
    CHECK((bytesOf(path()) == before));
}

TEST_CASE_METHOD(LargeArchive,
                 "Decay that leaves no trace hides no other match, and stops the writing once it is met") {
    const std::filesystem::path file = path().toStdString();
    const auto changed = std::filesystem::last_write_time(file);
    garble();
    std::filesystem::last_write_time(file, changed);
    const std::string before = bytesOf(path());

    auto archive = open();
    SECTION("by reading the match") { CHECK(failure(db::loadMatch(*archive, "hit")).fault == db::Fault::Damaged); }
    SECTION("by a backup") { CHECK(failure(db::rollBackups(*archive)).fault == db::Fault::Damaged); }
    CHECK(must(db::listMatches(*archive)).size() == 3);
    for (const char* id : {"first", "last"}) CHECK(must(db::loadMatch(*archive, id)).actionCount() == 1);
    CHECK(failure(db::setSetting(*archive, "theme", "night")).fault == db::Fault::Damaged);

    archive.reset();
    CHECK(failure(db::Archive::open(path())).fault == db::Fault::Damaged);
    CHECK((bytesOf(path()) == before));
    CHECK(db::backupsOf(path()).empty());
}
