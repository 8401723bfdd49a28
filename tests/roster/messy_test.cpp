#include "app/jobs/wire.h"
#include "tests/roster/verdict.h"
#include "tests/support/catch.h"

using namespace layon;
using namespace layon::roster;
using namespace layon::roster::test;

namespace {

using Pair = std::pair<std::string, std::string>;

Verdict messy(const std::string& file, const Choices& choices = {}) {
    return Verdict{sample("messy/" + file), choices};
}

// "Bran Ashdown/Marsh"
Lines teamsIn(const Verdict& verdict) {
    Lines lines;
    for (const Entry& entry : verdict.people) lines.push_back(entry.person.name + '/' + entry.team);
    return lines;
}

}  // namespace

TEST_CASE("Each messy sheet gives its people, with nobody left out", "[roster][messy]") {
    const std::string two = "Bran Ashdown,,,,,,fighter\nEdda Thornley,,,,,,fighter\n";
    const auto [file, rows] = GENERATE_COPY(
        Pair{"name-and-title.csv", "Lord Bran Ashdown,,,,,Marsh,fighter\nEdda Thornley,,,,,Fen,fighter\n"},
        Pair{"form-export.csv", "Bran Ashdown,,,he/him,,,fighter\n"},
        Pair{"two-row-header.csv", "Bran Ashdown,,,,,Marsh,fighter\n"},
        Pair{"block-above.csv", "Bran Ashdown,,,,,,fighter\n"},
        Pair{"details.csv", "Bran Ashdown,Lord,BRAN,he/him,Fenmere,Marsh,fighter\n"},
        Pair{"questions.csv", "Bran Ashdown,,,he/him,,Marsh,fighter\n"},
        Pair{"sent-twice.csv", "Edda Thornley,,,she/her,,Fen,fighter\nBran Ashdown,,,he/him,,Fen,fighter\n"},
        Pair{"formula-zeros.xlsx", "Wren Tollgate,,,,,Heron,fighter\nOdo Marlpit,Lord,,,,Heron,fighter\n"},
        Pair{"heading-as-person.csv", two}, Pair{"word-bullets.txt", two});
    CAPTURE(file);
    const Verdict verdict = messy(file);
    CHECK(verdict.rows() == rows);
    CHECK(verdict.badRows.empty());
}

TEST_CASE("A team may be given by a merged cell, a tab or a label", "[roster][messy]") {
    CHECK(teamsIn(messy("merged-team.xlsx")) ==
          Lines{"Bran Ashdown/Marsh", "Cai Holt/Marsh", "Edda Thornley/Fen", "Dagny Reed/Fen"});
    CHECK(teamsIn(messy("tab-per-team.xlsx")) == Lines{"Bran Ashdown/Marsh", "Edda Thornley/Fen"});
    CHECK(teamsIn(messy("second-tab.xlsx")) == Lines{"Bran Ashdown/Marsh", "Edda Thornley/Fen", "Cai Holt/Fen"});
    CHECK(teamsIn(messy("team-labels.txt")) ==
          Lines{"Bran Ashdown/White team", "Cai Holt/White team", "Edda Thornley/Black team", "Dagny Reed/Black team"});
    CHECK(teamsIn(messy("nested-list.txt")) == Lines{"Bran Ashdown/Marsh", "Cai Holt/Marsh", "Edda Thornley/Fen"});

    CHECK(teamsIn(Verdict{"1. Marsh\n\ta. Ulf\n2. Edda"}) == Lines{"Ulf/Marsh", "Edda/"});
    CHECK(teamsIn(Verdict{"Marsh\n\tUlf\nTeam Fen\n\tEdda of the Far Side"}) ==
          Lines{"Ulf/Marsh", "Edda of the Far Side/Team Fen"});
    CHECK(Verdict{"Marsh:\nUlf\nHeralds:\nEdda"}.rows() == "Ulf,,,,,Marsh,fighter\nEdda,,,,,Marsh,herald\n");
    CHECK(teamsIn(Verdict{"Ulf\n   Edda\nWat"}) == Lines{"Ulf/", "Edda/", "Wat/"});
    CHECK(teamsIn(Verdict{" 9. Ulf\n10. Edda\n 11. Wat"}) == Lines{"Ulf/", "Edda/", "Wat/"});
}

TEST_CASE("The society name is found by its words, and Name beside it is private", "[roster][messy]") {
    const std::string heading =
        GENERATE("SCA name (with title)", "What is your S.C.A. name?", "SCAName", "SCA Persona", "Name (SCA)",
                 "Name in the Society", "Your persona's name", "Title and SCA name", "SCA name (not your legal name)",
                 "Society name as the herald should cry it");
    CAPTURE(heading);
    const Verdict verdict{"Name," + heading + "\nKit Verrowby,Ulf"};
    REQUIRE(verdict.names == Lines{"Ulf"});
    CHECK(verdict.people[0].person.modernName == "Kit Verrowby");
}

TEST_CASE("A name that may be a legal one is never published by a guess", "[roster][messy]") {
    const std::string header = GENERATE(
        "Name,Known as", "Name,Nickname", "Name,What should the herald call you?", "Name,Who are you on the field?",
        "Name,,Team", "Name,SCA", "Name,Socity name", "Name,Fighter", "Full name,Team",
        "Name (as on your licence),Team", "Name,Preferred name", "SCA name (or modern name),Team",
        "Your name (legal),Team", "Name,SCA nmae", "Legal name (not SCA name),Team", "Non-SCA name,Team",
        "Fighter's real name,Team", "Legal,Team\nName,", "Mundane:", "Parent's name,Team");
    CAPTURE(header);
    const Verdict verdict{header + "\nKit Verrowby,Ulf\nBea Northolme,Edda"};
    CHECK(verdict.people.empty());
    CHECK_FALSE(verdict.refusal.empty());
    CHECK_FALSE(verdict.isRefusedFor("Verrowby"));
}

TEST_CASE("Name stays public beside columns that hold no other name", "[roster][messy]") {
    CHECK(Verdict{"Name,SCA member?,Fighter,SCA number,Team name,Emergency contact name,Notes\n"
                  "Ulf,yes,Y,1204,Heron,Kit Verrowby,no SCA name yet\nEdda,no,N,,Heron,,Team"}
              .rows() == "Ulf,,,,,Heron,fighter\nEdda,,,,,Heron,fighter\n");
}

TEST_CASE("A private column is not taken for a public one that has the same word", "[roster][messy]") {
    const Verdict verdict{
        "SCA Name,Age group,Job title,Hair colour,Team captain?,Pronunciation of legal name\nUlf,16,Nurse,Red,no,KIT"};
    CHECK(verdict.rows() == "Ulf,,,,,,fighter\n");
    CHECK(verdict.says("not used: B (“Age group”), C (“Job title”), D (“Hair colour”), E"));
}

TEST_CASE("A second table is read by its own header", "[roster][messy]") {
    CHECK(Verdict{"SCA Name,Legal Name\nUlf,Kit Verrowby\nLegal Name,SCA Name\nBea Northolme,Edda"}.names ==
          Lines{"Ulf", "Edda"});
    const Verdict verdict{"SCA Name,Team\nUlf,Heron\nName,Phone\nKit Verrowby,555-0100"};
    CHECK(verdict.names == Lines{"Ulf"});
    CHECK(verdict.badRows.size() == 1);
}

TEST_CASE("Nobody is dropped for a role or another detail", "[roster][messy]") {
    const Verdict verdict = messy("roles.csv");
    std::string roles;
    for (const Entry& entry : verdict.people) roles += spell(entry.role.value_or(Role::Fighter)).front();
    CHECK(roles == "ffffflmflfmff");
    CHECK(verdict.people.at(4).signUp.moreRoles == std::vector{Role::Herald});
    CHECK(verdict.people.at(9).signUp.moreRoles == std::vector{Role::Bard});

    const Verdict odd{"Name,Role,Group,Title\nUlf,Water bearer,kit@example.org," + std::string(201, 'a') +
                      "\nEdda,Non-fighter"};
    CHECK(odd.rows() == "Ulf,,,,,,other\nEdda,,,,,,other\n");
    CHECK(odd.says("2: It has a role that is not known"));
    CHECK(odd.says("2: Its group is left blank"));
    CHECK(odd.says("2: Its title is left blank"));
}

TEST_CASE("The later answer stands, wherever its row is", "[roster][messy]") {
    CHECK(messy("sent-twice.csv").says("2: It gives way to the later answer in row 4"));
    const auto [later, earlier] =
        GENERATE(Pair{"2026-09-10 08:00", "2026-09-09 23:00"}, Pair{"9/1/26 1:05 PM", "9/1/26 11:00 AM"},
                 Pair{"02.10.2026 09:00", "30.09.2026 09:00"}, Pair{"46270.5", "46269.75"});
    CHECK(teamsIn(Verdict{"Timestamp,Name,Team\n" + later + ",Ulf,Fen\n" + earlier + ",Ulf,Marsh"}) ==
          Lines{"Ulf/Fen"});
    CHECK(Verdict{"Timestamp,SCA Name,Name\n1,Ulf,Kit Verrowby\n2,Ulf,Bea Northolme"}.badRows.size() == 1);
}

TEST_CASE("Apostrophes and dashes of any kind are alike", "[roster][messy]") {
    CHECK(messy("apostrophe.csv").names == Lines{"Bran O'Dell"});
    CHECK(Verdict{"Half-Troll\nHalf–Troll\nHalf‑Troll"}.names.size() == 1);
}

TEST_CASE("An ambiguous sheet is read once its columns are chosen", "[roster][messy]") {
    for (const char* file : {"first-last.csv", "name-surname.csv", "side-by-side.csv"}) {
        const Verdict verdict = messy(file);
        CHECK((verdict.isRefusedFor("ambiguous") || verdict.isRefusedFor("equal claim")));
        CHECK(verdict.preview.count(RowKind::Unread) > 0);
    }
    const Choices joined{.columns = {{0, Column::Name}, {1, Column::Name}}};
    CHECK(teamsIn(messy("first-last.csv", joined)) == Lines{"Wren Tollgate/Heron", "Wren Marlpit/Badger"});
    CHECK(messy("name-surname.csv", joined).names == Lines{"Bran Ashdown", "Bran Thornley", "Edda Holt"});
    CHECK(Verdict{"Name,Known as\nUlf,Wolfie", {.columns = {{1, Column::Unused}}}}.names == Lines{"Ulf"});

    const Verdict blocks = messy("side-by-side.csv", {.sideBySide = true});
    CHECK(teamsIn(blocks) == Lines{"Bran Ashdown/Marsh", "Edda Thornley/Fen"});
    CHECK(blocks.people.at(1).signUp.wantedPiece == "King");
    CHECK(
        Verdict{"First,Last,First,Last\nUlf,Tanner,Edda,Holt", {.columns = joined.columns, .sideBySide = true}}.names ==
        Lines{"Ulf Tanner", "Edda Holt"});
    CHECK(teamsIn(
              Verdict{"Marsh,Fen\nUlf,Edda\n,Wat", {.headerRow = 1, .columns = joined.columns, .sideBySide = true}}) ==
          Lines{"Ulf/Marsh", "Edda/Fen", "Wat/Fen"});
}

TEST_CASE("The lists table is mended in its preview", "[roster][messy]") {
    const Verdict first = messy("lists-table.csv");
    CHECK(first.people.size() == 32);
    CHECK(first.badRows == Lines{"32: It has no name"});
    CHECK(first.people.at(20).team.empty());
    CHECK(first.people.at(12).signUp == db::SignUp{{}, "Y", "sword & shield", "YES 16", "pawn", "parent on site"});

    Choices choices{.edits = {{{0, 32}, Column::Name, "Vik the New"}, {{0, 24}, Column::Team, "Red"}},
                    .skipped = {{0, 4}}};
    REQUIRE(first.preview.questions.size() == 2);
    for (const Question& question : first.preview.questions)
        (question.kind == Question::Kind::SameTeam ? choices.teams : choices.people)
            .push_back({question.typed, question.other});

    const Verdict mended = messy("lists-table.csv", jobs::unpack<Choices>(jobs::pack(choices)));
    CHECK(mended.badRows.empty());
    CHECK(mended.preview.questions.empty());
    const Lines teams = teamsIn(mended);
    CHECK(teams.size() == 31);
    for (const char* line : {"Vik the New/Red", "Sigrid the Red/Red", "Hild of Whitby Vale/Blue", "Brand Ulfsson/red"})
        CHECK(std::ranges::count(teams, line) == 1);
    CHECK(mended.people.at(2).signUp.notes == "signed twice");
    CHECK(writePublicCsv(jobs::unpack<Preview>(jobs::pack(mended.preview)).people()) == writePublicCsv(mended.people));
}

TEST_CASE("Names that are meant to differ are not asked about", "[roster][messy]") {
    CHECK(Verdict{"Name,Team\nFighter 11,Team 1\nFighter 12,Team 2\nHenry Holt II,Red A\nHenry Holt III,Red B"}
              .preview.questions.empty());
    CHECK(Verdict{"Edda Thornley\nEdda Thornely"}.preview.questions.size() == 1);
    CHECK(Verdict{"Edda Thornley\nEdda Thornely", {.people = {{"Edda Thornely", "Edda Thornely"}}}}
              .preview.questions.empty());
}

TEST_CASE("A header of two rows is read as one", "[roster][messy]") {
    const std::string header = GENERATE("Name,,Team\nLegal name,SCA name,", "Name,,Team\n\n(mundane),(in the SCA),",
                                        "Modern,SCA,\nName,Name,Team");
    CAPTURE(header);
    CHECK(Verdict{header + "\nKit Verrowby,Ulf,Heron"}.rows() == "Ulf,,,,,Heron,fighter\n");

    CHECK(Verdict{"Name,Team\nLast,Heron"}.names == Lines{"Last"});
    CHECK(Verdict{"Name,Shoe\nLegal,size\nKit Verrowby,9"}.people.empty());

    const std::string parts = "SCA Name,,Modern Name,\nFirst,Last,First,Last\nUlf,Tanner,Kit,Verrowby";
    CHECK(Verdict{parts}.people.empty());
    CHECK(Verdict{parts, {.columns = {{0, Column::Name}, {1, Column::Name}}}}.people.at(0).person ==
          Person{.name = "Ulf Tanner", .modernName = "Kit Verrowby"});
}

TEST_CASE("A list's titles are nobody", "[roster][messy]") {
    CHECK(Verdict{"Apple Fair\n\nFighters,\nUlf,\nEdda,"}.names == Lines{"Ulf", "Edda"});
    CHECK(Verdict{"Marshals\nUlf\nFighters:\nEdda"}.rows() == "Ulf,,,,,,marshal\nEdda,,,,,,fighter\n");
}
