#include "db/people.h"

#include "db/erase.h"
#include "db/occasions.h"
#include "db/upkeep.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;

TEST_CASE("A name is corrected once and reads right everywhere") {
    const TestArchive archive;
    archive.store("id \"a\"\nfighter e2 \"Bram\"\nbard black \"Bram\"");
    archive.store("id \"b\"\noption gambit off\nsubstitute e2 \"BRAM\"\nassign d2 \"Bram\"");
    const std::string id = called(archive, "Bram").id;
    CHECK(holds(archive.exported("b"), "substitute e2 \"BRAM\""));

    must(correctName(archive, "Bram", "Bran"));
    CHECK(holds(archive.exported("a"), "fighter e2 \"Bran\""));
    CHECK(holds(archive.exported("a"), "bard black \"Bran\""));
    CHECK(holds(archive.exported("b"), "substitute e2 \"Bran\"\nassign d2 \"Bran\""));
    CHECK(archive.load("b").setup().people == std::vector<Person>{{"Bran", id}});
    CHECK(archive.listed({.search = "bran"}) == "b a ");
    CHECK(archive.listed({.search = "bram"}).empty());
}

TEST_CASE("Those whom only a practice match names are not listed") {
    const TestArchive archive;
    archive.store("practice\nfighter e2 \"Bram\"\nfighter d2 \"Edda\"");
    archive.store("fighter e2 \"Edda\"");
    const std::vector<Person> people = must(db::listPeople(*archive));
    REQUIRE(people.size() == 1);
    CHECK(people.front().name == "Edda");
}

TEST_CASE("No correction can make a stored match break a rule") {
    const TestArchive archive;
    const std::string lines = GENERATE("leader white \"Bran\"\nfighter e2 \"Bram\"",
                                       "option gambit off\nfighter d2 \"Bran\"\nsubstitute e2 \"Bram\"");
    archive.store("id \"m\"\ntitle \"Harvest\"\n" + lines);
    const std::string before = archive.exported("m");

    CHECK(failure(correctName(archive, "Bram", "bran")).message.contains("already called"));
    const db::Failure merging =
        failure(db::mergePeople(*archive, called(archive, "Bram").id, called(archive, "Bran").id));
    CHECK(merging.message.contains("“Harvest” would break a rule"));
    CHECK(archive.exported("m") == before);
}

TEST_CASE("Two entries for one person can be merged") {
    const TestArchive archive;
    archive.store("id \"a\"\nfighter e2 \"Bram\"\nperson \"Bram\" title \"Sir\"");
    archive.store("id \"b\"\nfighter e2 \"Bran\"");
    const Person duplicate = called(archive, "Bram");
    must(db::mergePeople(*archive, duplicate.id, called(archive, "Bran").id));

    CHECK(must(db::listPeople(*archive)).size() == 1);
    CHECK(must(db::personWithId(*archive, duplicate.id)).name == "Bran");
    CHECK(called(archive, "Bran").title == "Sir");
    CHECK(archive.listed({.personId = called(archive, "Bran").id}) == "b a ");
    CHECK(holds(archive.exported("a"), "fighter e2 \"Bran\""));
}

TEST_CASE("Erased text is gone from the file and its backups, and no import brings it back") {
    const TestArchive archive;
    const std::string record = R"(id "m"
        fighter e2 "Bran"
        person "Bran" modern "Quentin Xylander"
        note private "Sprained zygoma"
        note "In public")";
    archive.store(record);
    must(db::rollBackups(*archive));
    REQUIRE(isOnDisk(archive, "Xylander"));
    REQUIRE(isOnDisk(archive, "zygoma"));
    CHECK(archive.listed({.search = "xylander"}).empty());

    must(db::erasePrivateDetails(*archive, called(archive, "Bran").id));
    must(db::erasePrivateNote(*archive, "m", 1));
    archive.store(record);
    CHECK_FALSE(isOnDisk(archive, "Xylander"));
    CHECK_FALSE(isOnDisk(archive, "zygoma"));
    CHECK(db::backupsOf(archive.path()).size() == 1);
    CHECK(holds(archive.exported("m"), "note private \"\"\nnote \"In public\""));
}

TEST_CASE("People are found by id or name, and keep the details that are not given") {
    const TestArchive archive;
    const Person first = must(db::addPeople(*archive, {{.name = "Ása", .title = "Lady", .group = "Fens"}})).at(0);
    const Person again = must(db::addPeople(*archive, {{.name = " ÁSA", .title = "Dame"}, {.name = "Bran"}})).at(0);
    CHECK(again == Person{.name = "Ása", .id = first.id, .title = "Dame", .group = "Fens"});
    CHECK(must(db::listPeople(*archive)).front() == again);
    CHECK(must(db::listPeople(*archive, "ASA")) == std::vector{again});

    CHECK(failure(db::addPeople(*archive, {{"Cade"}, {" "}})).message.contains("blank"));
    CHECK(failure(db::addPeople(*archive, {{std::string(201, 'a')}})).message.contains("200"));
    CHECK(must(db::listPeople(*archive)).size() == 2);
}

TEST_CASE("A stand-in is nobody to pick") {
    const TestArchive archive;
    archive.store("option gambit off\nfighter e2 \"Bran\"\nsubstitute d2 \"Substitute 1\"");
    CHECK(must(db::listPeople(*archive)) == std::vector{called(archive, "Bran")});
}

TEST_CASE("A team's corrected name reads in its event's matches, and in no others") {
    const TestArchive archive;
    const std::string first = "id \"first\"\nevent \"Fair\" id \"fair\"\nteam white \"Mrash\"\nteam black \"Fell\"";
    archive.store(first);
    archive.store("id \"second\"\nevent \"Fair\" id \"fair\"\nteam black \"MRASH\"");
    archive.store("id \"elsewhere\"\nteam white \"Mrash\"");
    must(db::saveTeam(*archive, "fair", {"Marhs"}, "Mrash"));
    must(db::saveTeam(*archive, "fair", {"Marsh"}, "Marhs"));

    CHECK(archive.store(first).arrival == db::Arrival::AlreadyThere);
    CHECK(archive.load("first").setup().teams[Team::White].name == "Marsh");
    CHECK(archive.load("first").setup().teams[Team::Black].name == "Fell");
    CHECK(archive.load("second").setup().teams[Team::Black].name == "Marsh");
    CHECK(archive.listed({.search = "marsh", .inOrderStored = true}) == "first second ");
    CHECK(archive.listed({.search = "mrash"}) == "elsewhere ");
}

TEST_CASE("The same sheet twice makes no duplicates, even after a correction") {
    const TestArchive archive;
    const std::string event = must(db::saveOccasion(*archive, {.name = "Harvest", .date = "2026-09-12"})).id;
    const std::vector<Member> sheet{{{"Bram"}, "Marsh"}, {{"Ysolde"}, "marsh", Role::Leader}, {{"Cade"}}};
    CHECK(must(db::signIn(*archive, event, sheet)) == 3);
    must(correctName(archive, "Bram", "Bran"));
    CHECK(must(db::signIn(*archive, event, sheet)) == 0);
    CHECK(must(db::memberNamed(*archive, event, "bram")) == Member{called(archive, "Bran"), "Marsh"});
    CHECK_FALSE(must(db::memberNamed(*archive, event, "Dagny")));

    must(db::saveTeam(*archive, event, {"Fens", Tincture::Vert}, "Marsh"));
    must(db::signOut(*archive, event, called(archive, "Cade").id));
    CHECK(must(db::teamsOf(*archive, event)) == std::vector<db::OccasionTeam>{{"Fens", Tincture::Vert}});
    CHECK(must(db::rosterOf(*archive, event)) ==
          std::vector<Member>{{called(archive, "Bran"), "Fens"}, {called(archive, "Ysolde"), "Fens", Role::Leader}});

    must(db::removeTeam(*archive, event, "Fens"));
    CHECK(must(db::rosterOf(*archive, event)).at(0).team.empty());
}

TEST_CASE("An event is corrected once for all its matches, and they outlive it") {
    const TestArchive archive;
    archive.store("id \"a\"\nevent \"Harvst\" date \"2026-09-12\"");
    archive.store("id \"b\"\nevent \"HARVST\" date \"2026-09-12\" place \"Fens\"");
    archive.store("id \"c\"\nevent \"Harvst\" date \"2025-09-13\"");
    const std::vector<db::OccasionSummary> events = must(db::listOccasions(*archive));
    REQUIRE(events.size() == 2);
    CHECK(events[0].matches == 2);

    Occasion event = events[0].occasion;
    CHECK(event.place == "Fens");
    event.name = "Harvest";
    must(db::saveOccasion(*archive, event));
    must(db::moveToOccasion(*archive, "c", event.id));
    CHECK(archive.load("a").setup().occasion == event);
    CHECK(archive.listed({.search = "harvest"}) == "c b a ");
    CHECK(failure(db::saveOccasion(*archive, {.name = "Yule", .date = "12/09/26"})).message.contains("12/09/26"));

    must(db::removeOccasion(*archive, event.id));
    CHECK_FALSE(archive.load("a").setup().occasion);
    CHECK(archive.listed({.search = "harvest"}).empty());
}

TEST_CASE("Two entries for one team can be joined, unless they have met") {
    const TestArchive archive;
    archive.store("id \"m\"\nevent \"Fair\" id \"fair\"\nteam white \"Blu\"\nteam black \"Red\"");
    must(db::signIn(*archive, "fair", {{{"Bran"}, "Blue"}, {{"Hild"}, "Blu"}, {{"Odo"}, "Red"}}));
    const std::string id = must(db::teamsOf(*archive, "fair")).at(0).id;
    CHECK(failure(db::saveTeam(*archive, "fair", {"Blue"}, "Blu")).message.contains("join them"));
    CHECK(failure(db::joinTeams(*archive, "fair", "Blu", "Red")).message.contains("played each other"));

    must(db::joinTeams(*archive, "fair", "Blu", "Blue"));
    must(db::saveTeam(*archive, "fair", {"Azure"}, "Blue"));
    const std::vector<db::OccasionTeam> teams = must(db::teamsOf(*archive, "fair"));
    CHECK(teams == std::vector<db::OccasionTeam>{{"Azure"}, {"Red"}});
    CHECK(teams.at(0).id == id);
    CHECK(must(db::rosterOf(*archive, "fair")).at(1).team == "Azure");
    CHECK(archive.load("m").setup().teams[Team::White].name == "Azure");
}
