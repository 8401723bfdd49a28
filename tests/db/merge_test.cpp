#include "db/journal.h"
#include "db/occasions.h"
#include "db/people.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;
using db::Arrival;

namespace {

const std::string opening = "id \"m\"\nfighter e2 \"Bram\"\n[0:05] gambit e2\nnote private \"Loose strap\"\n";

void rename(const TestArchive& archive, const std::string& from, const std::string& to) {
    Person person = must(db::personWithName(*archive, from)).value();
    person.name = to;
    must(db::correctPerson(*archive, person));
}

void mergeInto(const TestArchive& archive, const TestArchive& other) {
    must(db::mergeArchive(*archive, other.path(), [](const db::Attempt<db::Merged>& merged, double) {
        must(merged);
        return true;
    }));
}

}  // namespace

TEST_CASE("Importing a match again adds only the actions that are missing") {
    const TestArchive archive;
    CHECK(archive.store(opening).arrival == Arrival::New);
    CHECK(archive.store(opening).arrival == Arrival::AlreadyThere);

    const db::Merged longer = archive.store(opening + "gambit d7\nend black \"Rain\"");
    CHECK(longer.arrival == Arrival::Extended);
    CHECK(longer.added == 2);
    CHECK(archive.store(opening).arrival == Arrival::AlreadyThere);
    CHECK(archive.listed() == "m ");
    CHECK(must(db::summaryOf(*archive, "m")).result == "black");
}

TEST_CASE("Histories that differ are both kept, once, however often they travel") {
    const TestArchive here;
    const TestArchive there;
    const std::string theirs = opening + GENERATE("gambit a7\n", "[0:09] gambit d7\n");
    here.store(opening + "gambit d7\n");
    there.store(theirs);

    const db::Merged copy = here.store(theirs);
    CHECK(copy.arrival == Arrival::KeptBoth);
    CHECK(here.store(theirs).id == copy.id);
    CHECK(here.store(theirs + "round attacker").id == copy.id);
    CHECK(here.load("m").actionCount() == 3);

    for (int round = 0; round < 2; ++round) {
        mergeInto(there, here);
        mergeInto(here, there);
    }
    CHECK(must(db::listMatches(*here)).size() == 2);
    CHECK(must(db::listMatches(*there)).size() == 2);
}

TEST_CASE("Other house options make another history, and the longest id still fits its copy") {
    const TestArchive archive;
    const std::string id = "id \"" + std::string(64, 'a') + "\"\n";
    archive.store(id);
    CHECK(archive.store(id + "option ransoms 3").arrival == Arrival::AlreadyThere);
    const db::Merged copy = archive.store(id + "option ransoms 1");
    CHECK(copy.arrival == Arrival::KeptBoth);
    CHECK(archive.store(archive.exported(copy.id)).arrival == Arrival::AlreadyThere);
}

TEST_CASE("A corrected name is no difference, and later lines take the stored spelling") {
    const TestArchive archive;
    archive.store(opening);
    rename(archive, "Bram", "Bran");
    CHECK(archive.store(opening).arrival == Arrival::AlreadyThere);
    CHECK(archive.store(opening + "assign d2 \"Bram\"").arrival == Arrival::Extended);
    CHECK(holds(archive.exported("m"), "assign d2 \"Bran\""));
    CHECK(must(db::listPeople(*archive)).size() == 1);
}

TEST_CASE("A private note's missing text is no difference, and is filled when it comes") {
    const TestArchive here;
    const TestArchive there;
    there.store(opening);
    const std::string inPublic = there.exported("m", record::Audience::Public);
    here.store(inPublic);
    CHECK_FALSE(holds(here.exported("m"), "Loose strap"));
    CHECK(here.store(opening).arrival == Arrival::AlreadyThere);
    CHECK(here.store(inPublic).arrival == Arrival::AlreadyThere);
    CHECK(holds(here.exported("m"), "Loose strap"));
}

TEST_CASE("People merge by id, else by name, and a record keeps its own spellings") {
    const TestArchive archive;
    archive.store("id \"a\"\nfighter e2 \"Bran\"\nperson \"Bran\" id \"ours\" title \"Sir\"");
    archive.store("id \"b\"\nfighter e2 \"BRAN\"\nperson \"BRAN\" id \"theirs\" title \"Lord\" pronouns \"he\"");
    archive.store("id \"c\"\nfighter e2 \"Brann\"\nperson \"Brann\" id \"theirs\"");
    CHECK(must(db::listPeople(*archive)) ==
          std::vector<Person>{{.name = "Bran", .id = "ours", .title = "Sir", .pronouns = "he"}});
    CHECK(holds(archive.exported("b"), "fighter e2 \"BRAN\""));
    CHECK(holds(archive.exported("c"), "fighter e2 \"Brann\""));
    CHECK(archive.listed({.search = "bran", .personId = "theirs"}) == "c b a ");
}

TEST_CASE("Two fields' tablets end the day as one archive") {
    const TestArchive here;
    const TestArchive there;
    for (const TestArchive* archive : {&here, &there}) {
        const std::string event = must(db::saveOccasion(**archive, {.name = "Harvest", .date = "2026-09-12"})).id;
        must(db::signIn(**archive, event, {{{"Bram"}, "Marsh"}, {{archive == &here ? "Cade" : "Dagny"}, "Hill"}}));
        archive->store("event \"Harvest\" date \"2026-09-12\"\nfighter e2 \"Bram\"\ngambit e2");
    }
    there.store("id \"binned\"");
    must(db::setBinned(*there, "binned", true));

    mergeInto(here, there);
    rename(here, "Bram", "Bran");
    mergeInto(there, here);
    mergeInto(here, there);
    for (const TestArchive* archive : {&here, &there}) {
        const std::vector<db::OccasionSummary> events = must(db::listOccasions(**archive));
        REQUIRE(events.size() == 1);
        CHECK(events[0].matches == 2);
        CHECK(events[0].members == 3);
        CHECK(must(db::listPeople(**archive)).size() == 3);
        CHECK(must(db::listMatches(**archive)).size() == 2);
    }
}

TEST_CASE("A match that is being recorded is not added to, and stops no other") {
    const TestArchive archive;
    archive.store(opening);
    const db::Journal writer = must(db::Journal::claim(*archive, "m"));

    const std::vector matches{replayed(opening + "assign d2 \"Cade\""), replayed("id \"other\"")};
    const auto answers = must(db::mergeMatches(*archive, matches));
    CHECK(failure(answers.at(0)).fault == db::Fault::OtherWriter);
    CHECK(archive.listed() == "other m ");
    CHECK(archive.load("m").actionCount() == 2);
    CHECK_FALSE(must(db::personWithName(*archive, "Cade")));
}
