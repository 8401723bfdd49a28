#include "core/match/annotations.h"
#include "db/erase.h"
#include "db/figures.h"
#include "db/journal.h"
#include "db/occasions.h"
#include "db/sign_up.h"
#include "db/upkeep.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;
using db::Arrival;

namespace {

const std::string opening = "id \"m\"\nfighter e2 \"Bram\"\n[0:05] gambit e2\nnote private \"Loose strap\"\n";

std::string sample(const QString& name) { return bytesOf("merging/" + name + ".layon"); }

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
    must(correctName(archive, "Bram", "Bran"));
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
    must(correctName(here, "Bram", "Bran"));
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

TEST_CASE("Notes made on two tablets are both kept, in one match") {
    using Case = std::array<const char*, 3>;
    const auto [name, first, second] =
        GENERATE(Case{"note", "hard blow", "cracked helm"}, Case{"twice", "Rain", "Good crowd"});
    const TestArchive here;
    const TestArchive there;
    here.store(sample(name + QString{"-a"}));
    there.store(sample(name + QString{"-b"}));
    for (int round = 0; round < 2; ++round) {
        mergeInto(here, there);
        mergeInto(there, here);
    }
    for (const TestArchive* archive : {&here, &there}) {
        CHECK(archive->listed() == "final ");
        CHECK(holds(archive->exported("final"), first));
        CHECK(holds(archive->exported("final"), second));
        CHECK(archive->load("final").actionCount() == replayed(sample(name + QString{"-a"})).actionCount() + 1);
    }
}

TEST_CASE("Annotations made on two tablets merge, and each stays on its moment") {
    const std::string played = "id \"x\"\ngame chess\nmove e2 e4\nmove e7 e5\nmove g1 f3\n";
    const TestArchive here;
    const TestArchive there;
    here.store(played +
               "mark star after 1\nnote \"Bold\" after 1\nmark star after 3\nunmark star after 3\nstory 1 \"Ours\"");
    there.store(played +
                "note \"Bold\" after 2\nmark star after 1\nmark diagram after 2\nnote private \"Slow\" after 3\nstory "
                "1 \"A\"\nstory 2 \"Theirs\"");
    for (int round = 0; round < 2; ++round) {
        mergeInto(here, there);
        mergeInto(there, here);
    }
    for (const TestArchive* archive : {&here, &there}) {
        CHECK(archive->listed() == "x ");
        const Annotations marks{archive->load("x")};
        CHECK(marks.at(1).stars == 1);
        CHECK(marks.at(1).publicNotes() == std::vector<std::string>{"Bold"});
        CHECK(marks.at(2).publicNotes() == std::vector<std::string>{"Bold"});
        CHECK(marks.at(2).hasDiagram());
        CHECK_FALSE(marks.at(3).isStarred());
        CHECK(marks.at(3).notes.at(0).second.text == "Slow");
        CHECK(marks.story() == "Theirs");
        CHECK_FALSE(holds(archive->exported("x", record::Audience::Public), "Slow"));
    }
}

TEST_CASE("A note made part of the way through is no difference in play, whatever its time") {
    const TestArchive archive;
    const std::string start = "id \"m\"\ngame chess\n[0:05] move e2 e4\n";
    const std::string played = start + "[0:20] move e7 e5\nnote \"Wind\"\n[1:00] move g1 f3";
    archive.store(start + "[0:50] note \"Rain\"");
    CHECK(archive.store(played).added == 3);
    CHECK(archive.store(played).arrival == Arrival::AlreadyThere);
    CHECK(archive.store(played + "\nmove b8 c6").added == 1);
    CHECK(archive.listed() == "m ");
}

TEST_CASE("Names assigned after the end merge as a set") {
    const TestArchive archive;
    const std::string ended = "id \"m\"\nend white \"Time\"\n";
    archive.store(ended + "[0:30] assign e2 \"Bran\"");
    CHECK(archive.store(ended + "[0:20] assign d7 \"Edda\"").added == 1);
    CHECK(archive.store(ended + "[0:20] assign d7 \"Edda\"\n[0:40] assign e2 \"Bran\"").added == 0);
    CHECK(archive.listed({.search = "bran edda"}) == "m ");
}

TEST_CASE("Of copies whose play differs one counts, and the choice travels") {
    const TestArchive here;
    const TestArchive there;
    here.store("id \"m\"\nend white \"Time\"");
    there.store("id \"m\"\nend black \"Time\"");
    mergeInto(here, there);
    const auto counted = [](const TestArchive& archive) {
        const auto figures =
            must(db::figuresOf(*archive, {.withSetAside = false}, {1, [](const Match&) { return db::Figures{}; }}));
        REQUIRE(figures.size() == 1);
        return figures.front().summary;
    };
    CHECK(counted(here).rivalry == db::Rivalry::CountsForNow);

    const std::vector<db::MatchSummary> copies = must(db::copiesOf(*here, "m"));
    REQUIRE(copies.size() == 2);
    const db::MatchSummary& chosen = copies[GENERATE(0U, 1U)];
    must(db::chooseCopy(*here, chosen.id));
    mergeInto(there, here);
    CHECK(counted(here).id == chosen.id);
    CHECK(counted(there).result == chosen.result);
    CHECK(counted(there).rivalry == db::Rivalry::Chosen);

    must(db::setBinned(*here, chosen.id, true));
    CHECK(counted(here).rivalry == db::Rivalry::None);
}

TEST_CASE("An erased note stays erased in every copy, whichever comes first") {
    TestArchive archive;
    archive.store(sample("erased-note-a"));
    const bool copyIsFirst = GENERATE(false, true);
    if (copyIsFirst) archive.store(sample("erased-note-b"));
    must(db::erasePrivateNote(*archive, "p", 2));
    archive.store(sample("erased-note-b"));
    archive.store("id \"on\"\nplayed-on \"p\" 2\ngame chess\nmove e2 e4\nnote private \"Bran has a bad knee\"");
    CHECK(must(db::listMatches(*archive)).size() == 3);
    archive.close();
    CHECK_FALSE(isOnDisk(archive, "bad knee"));
}

TEST_CASE("Erasing one note does not keep out another in its place") {
    const TestArchive archive;
    archive.store(sample("note-a"));
    must(db::erasePrivateNote(*archive, "final", 3));
    archive.store(sample("note-b"));
    archive.store(sample("note-a"));
    CHECK(holds(archive.exported("final"), "cracked helm"));
    CHECK_FALSE(holds(archive.exported("final"), "hard blow"));
}

TEST_CASE("A correction and an erasure travel either way, to the backups too") {
    TestArchive here;
    TestArchive there;
    for (const TestArchive* archive : {&here, &there}) {
        const std::string event = must(db::saveOccasion(**archive, {.name = "Harvst"})).id;
        must(db::takeSheet(
            **archive, event,
            {{{.name = "Bran Ashdwn", .modernName = "John Realperson"}, "Mrash", {}, {.notes = "Asthma"}}}));
        archive->store(
            "id \"m\"\nevent \"Harvst\"\nteam white \"Mrash\"\nfighter e2 \"Bran Ashdwn\"\nnote private \"Sprain\"");
        must(db::rollBackups(**archive));
    }
    there.store("id \"theirs\"\nevent \"Harvst\"\nteam black \"Mrash\"\nfighter e7 \"Bran Ashdwn\"");
    Occasion event = must(db::listOccasions(*here)).at(0).occasion;
    event.name = "Harvest";
    must(db::saveOccasion(*here, event));
    must(db::saveTeam(*here, event.id, {"Marsh"}, "Mrash"));
    must(correctName(here, "Bran Ashdwn", "Bran Ashdown"));
    must(db::erasePrivateDetails(*here, called(here, "Bran Ashdown").id));
    must(db::erasePrivateNote(*here, "m", 1));

    TestArchive& into = GENERATE(true, false) ? here : there;
    CHECK(mergeInto(into, &into == &here ? there : here).isEmpty());
    CHECK(must(db::listPeople(*into)).size() == 1);
    CHECK(must(db::listOccasions(*into)).size() == 1);
    CHECK(must(db::teamsOf(*into, event.id)) == std::vector<db::OccasionTeam>{{"Marsh"}});
    CHECK(into.listed({.search = "harvest marsh ashdown", .inOrderStored = true}) == "m theirs ");
    CHECK(into.listed({.search = "ashdwn"}).empty());
    CHECK(db::backupsOf(into.path()).size() == 1);
    into.close();
    for (const char* erased : {"Realperson", "Asthma", "Sprain"}) CHECK_FALSE(isOnDisk(into, erased));
}

TEST_CASE("What is typed in after an erasure travels, and so does the joining of two people") {
    const TestArchive here;
    const TestArchive there;
    must(db::addPeople(*here, {{.name = "Bran", .modernName = "Jon"}, {"Brann"}}));
    mergeInto(there, here);
    must(db::erasePrivateDetails(*here, called(here, "Bran").id));
    must(db::addPeople(*here, {{.name = "Bran", .modernName = "John"}}));
    must(db::mergePeople(*here, called(here, "Brann").id, called(here, "Bran").id));
    mergeInto(here, there);
    mergeInto(there, here);
    CHECK(must(db::listPeople(*there)) == std::vector{called(here, "Bran")});
    CHECK(called(there, "Bran").modernName == "John");
}

TEST_CASE("A name that one person gives up can pass to another") {
    const TestArchive here;
    const TestArchive there;
    must(db::addPeople(*here, {{"Bran"}, {"Edda"}}));
    mergeInto(there, here);
    must(correctName(here, "Edda", "Edda the Red"));
    must(correctName(here, "Bran", "Edda"));
    must(db::addPeople(*here, {{"Bran"}}));
    CHECK(mergeInto(there, here).isEmpty());
    CHECK(must(db::listPeople(*there)) == must(db::listPeople(*here)));
}

TEST_CASE("Details that disagree, and were never corrected, are kept and remarked on") {
    const TestArchive here;
    const TestArchive there;
    here.store("fighter e2 \"Will\"\nperson \"Will\" modern \"Alan Invented\"");
    there.store("fighter e2 \"Will\"\nperson \"Will\" modern \"Beth Madeup\"");
    const QString remarks = mergeInto(here, there).join('\n');
    CHECK(remarks.contains("other details for Will"));
    CHECK_FALSE(remarks.contains("Madeup"));
    CHECK(called(here, "Will").modernName == "Alan Invented");
}

TEST_CASE("A fuller record fills in the title, team and fighter, and changes none that is given") {
    const TestArchive archive;
    archive.store(sample("bare"));
    CHECK(archive.store(sample("named")).arrival == Arrival::AlreadyThere);
    archive.store("game chess\nid \"x\"\ntitle \"Other\"\nleader white \"Bran Ashdown\"\nteam black \"Fen\"");
    const Setup setup = archive.load("x").setup();
    CHECK(setup.title == "Final");
    CHECK(setup.teams[Team::White] == TeamSetup{"Marsh"});
    CHECK(setup.teams[Team::Black].name == "Fen");
    CHECK(archive.listed({.search = "final marsh ashdown"}) == "x ");
}

TEST_CASE("A stored promotion that the rules no longer allow still opens, and travels") {
    const std::string record =
        bytesOf("cases/table/reality-promoted-convert.layon") + "move a2 a1 bishop\nnote \"Stood\"\n";
    CHECK_FALSE(record::replay(record));
    const TestArchive here;
    const TestArchive there;
    here.store("id \"m\"\n" + record);
    mergeInto(there, here);
    CHECK(there.load("m").actionCount() == 4);
    CHECK(must(db::check(*there)).problems.empty());
}

TEST_CASE("Play that was merged in after a later note is still told from the same play at another time") {
    const TestArchive here;
    const TestArchive there;
    const std::string start = "id \"m\"\ngame chess\n";
    here.store(start + "[0:50] note \"Rain\"");
    here.store(start + "[0:20] move e2 e4");
    there.store(start + "[0:30] move e2 e4");
    mergeInto(there, here);
    mergeInto(here, there);
    CHECK(there.store(start + "[0:20] move e2 e4").arrival == Arrival::AlreadyThere);
    CHECK(must(db::copiesOf(*here, "m")).size() == 2);
    CHECK(must(db::copiesOf(*there, "m")).size() == 2);
}
