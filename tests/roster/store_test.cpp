#include "app/roster/store.h"

#include "db/erase.h"
#include "db/occasions.h"
#include "db/people.h"
#include "tests/roster/verdict.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::roster;
using namespace layon::roster::test;

namespace {

struct Fair {
    layon::test::TestArchive archive;
    std::string id = db::saveOccasion(*archive, {.name = "Apple Fair"}).value().id;

    Preview preview(std::string_view sheet, const roster::Choices& choices = {}) {
        return previewFor(*archive, id, readSheets(sheet).value(), choices).value();
    }
    std::size_t bring(std::string_view sheet, const roster::Choices& choices = {}) {
        return storePreview(*archive, id, preview(sheet, choices)).value();
    }
    db::SignUp signUpOf(const Member& member) { return db::signUpsOf(*archive, id).value().at(member.person.id); }
    std::vector<Member> members() { return db::rosterOf(*archive, id).value(); }
};

}  // namespace

TEST_CASE_METHOD(Fair, "The same sheet twice makes no duplicates", "[roster][store]") {
    CHECK(bring(sample("clean.csv")) == 34);
    const std::vector<Member> first = members();
    CHECK(bring(sample("clean.csv")) == 0);
    CHECK(members() == first);

    CHECK(storePeople(*archive, "", Verdict{"ISAUT  de brumevalle\nUlf"}.people) == 1U);
    CHECK(db::listPeople(*archive)->size() == 35);
}

TEST_CASE_METHOD(Fair, "Storing says how far it has got", "[roster][store]") {
    const auto people = Verdict{"Ulf\nEdda\nJoan\nPiers"}.people;
    std::vector<double> shares;
    CHECK(storePeople(*archive, GENERATE(true, false) ? id : "", people, [&](double done) { shares.push_back(done); }));
    CHECK(shares == std::vector{0.0, 0.25, 0.5, 0.75});
}

TEST_CASE_METHOD(Fair, "A blank cell keeps what is known, and one that contradicts it is asked about",
                 "[roster][store]") {
    bring("SCA Name,Name,Title,Group,Team,Role\nUlf,Kit Verrowby,Lord,Owlgate,Heron,bard");
    const std::string later = "SCA Name,Name,Title,Group,Team,Role\nUlf,,Sir,,,";
    CHECK(preview(later).questions.at(0).stored.title == "Lord");
    bring(later);
    CHECK(members().at(0).person.title == "Lord");

    CHECK(preview(later, {.namesakes = {{"Ulf", true}}}).questions.empty());
    bring(later, {.namesakes = {{"Ulf", true}}});
    const Member ulf = members().at(0);
    CHECK(ulf.person == Person{"Ulf", ulf.person.id, "Sir", "", "", "Owlgate", "Kit Verrowby"});
    CHECK(ulf.team == "Heron");
    CHECK(ulf.role == Role::Bard);

    bring("Name,Team,Role\nUlf,Badger,fighter");
    CHECK(members() == std::vector{Member{ulf.person, "Badger", Role::Fighter}});
}

TEST_CASE_METHOD(Fair, "A corrected name outlasts the sheet that misspelt it", "[roster][store]") {
    bring("Name,Team,Role\nUfl,Heron,leader");
    Person corrected = members().at(0).person;
    corrected.name = "Ulf";
    REQUIRE(db::correctPerson(*archive, corrected));

    CHECK(bring("Ufl") == 0);
    CHECK(members() == std::vector{Member{corrected, "Heron", Role::Leader}});
}

TEST_CASE_METHOD(Fair, "A name of two lines is stored on one", "[roster][store]") {
    bring("Name,Team\n\"Ulf\nTanner\",Heron");
    CHECK(members().at(0).person.name == "Ulf Tanner");
}

TEST_CASE_METHOD(Fair, "A new team takes the colour it is named after, or a free one", "[roster][store]") {
    bring("Name,Team\nUlf,Heron\nEdda,The Blue Army\nWat,heron\nMaud,Vert");
    CHECK(db::teamsOf(*archive, id).value() == std::vector<db::OccasionTeam>{{"Heron", Tincture::Gules},
                                                                             {"The Blue Army", Tincture::Azure},
                                                                             {"Vert", Tincture::Vert}});
}

TEST_CASE_METHOD(Fair, "A full disk stores no one", "[roster][store]") {
    std::string sheet;
    for (int number = 0; number < 500; ++number) sheet += "Fighter " + std::to_string(number) + '\n';
    archive.fillDisk();
    CHECK_FALSE(storePreview(*archive, id, Verdict{sheet}.preview));
    CHECK(db::listPeople(*archive)->empty());
}

TEST_CASE_METHOD(Fair, "A sheet finds a stored name whatever its apostrophe", "[roster][store]") {
    bring("Name,Team\nBran O’Dell,King’s Own");
    CHECK(bring("Name,Team\nBran O'Dell,King's Own") == 0);
    CHECK(members().at(0).person.name == "Bran O’Dell");
    CHECK(db::teamsOf(*archive, id)->size() == 1);
}

TEST_CASE_METHOD(Fair, "roster::Choices are remembered for the next sheet with the same headings", "[roster][store]") {
    bring("First Name,Last Name,Team\nUlf,Tanner,Blu",
          {.columns = {{0, Column::Name}, {1, Column::Name}}, .teams = {{"Blu", "Blue"}}});
    const std::string next = "FIRST NAME,Last Name,Team\nEdda,Holt,blu";
    CHECK(writePublicCsv(preview(next).people()).ends_with("Edda Holt,,,,,Blue,fighter\n"));
    CHECK_FALSE(preview(next, {.recalls = false}).doubt.empty());
    CHECK_FALSE(preview("First Name,Last Name,Phone\nKit,Verrowby,").doubt.empty());
}

TEST_CASE_METHOD(Fair, "A near-twin of what the event already has is asked about", "[roster][store]") {
    bring("Name,Team\nEdda Thornley,Marsh");
    const std::vector<Question> questions = preview("Name,Team\nEdda Thornely,Marhs\nUlf,Marhs").questions;
    REQUIRE(questions.size() == 2);
    CHECK(questions[0].other == "Marsh");
    CHECK(questions[1].other == "Edda Thornley");
}

TEST_CASE_METHOD(Fair, "Private details are stored, and once erased only typing brings one back", "[roster][store]") {
    const std::string sheet = sample("messy/lists-table.csv");
    bring(sheet);
    const Member kenric = members().at(12);
    CHECK(signUpOf(kenric).minor == "YES 16");
    CHECK(signUpOf(members().at(13)).moreRoles == std::vector{Role::Bard});

    REQUIRE(db::erasePrivateDetails(*archive, kenric.person.id));
    bring(sheet);
    CHECK(signUpOf(kenric) == db::SignUp{});
    CHECK(members().at(12).person.modernName.empty());

    REQUIRE(db::correctSignUp(*archive, id, kenric.person.id, {.weapon = "spear"}));
    REQUIRE(storePeople(*archive, id, {{0, {.name = kenric.person.name, .modernName = "Gus Elm"}}}));
    bring(sheet);
    CHECK(signUpOf(kenric) == db::SignUp{.weapon = "spear"});
    CHECK(members().at(12).person.modernName == "Gus Elm");
}

TEST_CASE_METHOD(Fair, "The open archive's own files are not read as a roster", "[roster][store]") {
    REQUIRE(QFile::link(archive.path(), archive.path("roster.csv")));
    for (const QString& file :
         {archive.path(), archive.path() + "-shm", archive.path() + "-wal", archive.path("roster.csv")})
        CHECK(layon::test::holds(explain(readRosterFile(file).error()), "archive that is in use"));
}
