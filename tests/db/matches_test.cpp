#include <QDir>

#include "db/erase.h"
#include "db/figures.h"
#include "db/people.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;

TEST_CASE("Every rule case comes back from the archive as it went in") {
    const TestArchive archive;
    const QFileInfoList cases = QDir{"cases/sca"}.entryInfoList({"*.layon"});
    REQUIRE_FALSE(cases.isEmpty());
    for (const QFileInfo& file : cases) {
        INFO(file.fileName().toStdString());
        const std::string text = bytesOf(file.filePath());
        const Match stored = archive.load(archive.store(text).id);
        const Match original = replayed(text);

        Setup setup = stored.setup();
        setup.id = original.setup().id;
        setup.people = original.setup().people;
        CHECK(setup == original.setup());
        REQUIRE(stored.actionCount() == original.actionCount());
        for (std::size_t step = 1; step <= stored.actionCount(); ++step) {
            CHECK(record::writeEntry(stored.steps()[step].entry, record::Audience::Marshal) ==
                  record::writeEntry(original.steps()[step].entry, record::Audience::Marshal));
        }
    }
}

TEST_CASE("Matches are listed newest first, and found by any name, blind to case and accents") {
    const TestArchive archive;
    archive.store(R"(id "autumn"
        started "2026-09-12T14:05:00+01:00"
        title "Harvest Tourney, 100%"
        event "Lammas Fair" date "2026-09-12"
        team white "Marsh"
        fighter e2 "Éowyn d'Arcy"
        assign d2 "Late Comer")");
    archive.store("id \"winter\"\nstarted \"2026-12-09\"\npractice\nleader black \"Marshall\"");
    archive.store("id \"spring\"\nstarted \"2026-03-01\"\nend white \"Conceded\"");

    CHECK(archive.listed() == "winter autumn spring ");
    CHECK(archive.listed({.inOrderStored = true}) == "autumn winter spring ");
    CHECK(archive.listed({.offset = 1, .limit = 1}) == "autumn ");
    CHECK(archive.listed({.withPractice = false}) == "autumn spring ");
    for (const char* search : {"EOWYN", "arcy", "d’Arcy", "tourney harv", "lammas", "comer", "2026-09-12", "100%"})
        CHECK(archive.listed({.search = search}) == "autumn ");
    CHECK(archive.listed({.search = "marsh"}) == "winter autumn ");
    CHECK(archive.listed({.search = "marsh nobody"}).empty());
    CHECK(archive.listed({.occasionId = archive.load("autumn").setup().occasion->id}) == "autumn ");
    CHECK(archive.listed({.personId = must(db::personWithName(*archive, "late comer"))->id}) == "autumn ");

    const db::MatchSummary spring = must(db::summaryOf(*archive, "spring"));
    CHECK(spring.result == "white");
    CHECK(spring.actions == 1);
}

TEST_CASE("A word that is in very many matches is found as a rare one is") {
    const TestArchive archive;
    const std::vector<Match> many(1001, replayed("title \"Weekly practice\"\nstarted \"2026-01-01\""));
    must(db::mergeMatches(*archive, many));
    archive.store("id \"last\"\ntitle \"Weekly final\"\nstarted \"2026-02-01\"");
    archive.store("id \"other\"\ntitle \"Crown\"\nstarted \"2026-03-01\"");
    CHECK(archive.listed({.search = "week", .limit = 1}) == "last ");
    CHECK(archive.listed({.search = "week fin"}) == "last ");
}

TEST_CASE("A binned match can be brought back until the bin is emptied") {
    const TestArchive archive;
    archive.store("id \"kept\"");
    archive.store("id \"binned\"\ntitle \"Xyzzy\"\ngambit e2");
    must(db::setBinned(*archive, "binned", true));
    CHECK(archive.listed() == "kept ");
    CHECK(archive.listed({.binned = true}) == "binned ");
    must(db::setBinned(*archive, "binned", false));
    CHECK(archive.listed() == "binned kept ");

    must(db::setBinned(*archive, "binned", true));
    must(db::emptyBin(*archive));
    CHECK(archive.listed() == "kept ");
    CHECK(failure(db::loadMatch(*archive, "binned")).fault == db::Fault::NotFound);
    CHECK_FALSE(holds(bytesOf(archive.path()) + bytesOf(archive.path() + "-wal"), "Xyzzy"));
}

TEST_CASE("Figures are counted again only when the match or the counter has changed") {
    const TestArchive archive;
    const std::string record = "id \"m\"\nfighter e2 \"Bram\"\ngambit e2\n";
    archive.store(record);
    int counts = 0;
    db::Counter counter{1, [&](const Match& match) {
                            ++counts;
                            return db::Figures{{"white", {{"actions", std::ssize(match.steps()) - 1}}}};
                        }};
    const auto actions = [&] { return must(db::figuresOf(*archive, {}, counter)).at(0).figures["white"]["actions"]; };

    CHECK(actions() == 1);
    CHECK(actions() == 1);
    CHECK(counts == 1);

    archive.store(record + "gambit d7");
    CHECK(actions() == 2);
    Person bram = *must(db::personWithName(*archive, "Bram"));
    bram.name = "Bran";
    must(db::correctPerson(*archive, bram));
    actions();
    counter.version = 2;
    actions();
    CHECK(counts == 4);
}
