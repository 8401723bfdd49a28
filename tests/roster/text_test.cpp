#include <random>

#include "app/decoding/decoding.h"
#include "app/roster/limits.h"
#include "tests/roster/verdict.h"
#include "tests/support/catch.h"

using namespace layon;
using namespace layon::roster;
using namespace layon::roster::test;
using namespace std::string_literals;

TEST_CASE("Each sample roster gives its expected rows", "[roster]") {
    const std::string file =
        GENERATE("clean.csv", "google-forms.csv", "semicolons-1252.csv", "unicode-text.txt", "bare-list.txt",
                 "email-list.txt", "workbook.xlsx", "bad-rows.csv", "stays-text.csv");
    CAPTURE(file);
    const Verdict verdict{sample(file)};
    CHECK(writePublicCsv(verdict.people) == sample(file.substr(0, file.find('.')) + ".expected.csv"));
    CHECK(verdict.badRows.empty() == (file != "bad-rows.csv"));
}

TEST_CASE("Text is decoded by its mark, else as UTF-8, else as Windows-1252", "[roster][decoding]") {
    CHECK(decodeText("\xEF\xBB\xBFRené").value() == "René");
    CHECK(decodeText("Ren\xE9").value() == "René");
    CHECK(decodeText("\x80\x8A\x92\x9C\x9F").value() == "€Š’œŸ");
    CHECK(decodeText("\xFF\xFER\0\xE9\0"s).value() == "Ré");
    CHECK(decodeText("\xFE\xFF\0R\0\xE9"s).value() == "Ré");
    CHECK(decodeText("a\r\nb\rc\n\r\n").value() == "a\nb\nc\n\n");
    CHECK(decodeText("").value().empty());

    CHECK_FALSE(decodeText("\xEF\xBB\xBFRen\xE9"));
    CHECK_FALSE(decodeText("\xFF\xFER\0\xE9"s));
    CHECK_FALSE(decodeText("R\0e\0"s));
}

TEST_CASE("Bad rows are named by their number in a spreadsheet", "[roster]") {
    CHECK(Verdict{sample("bad-rows.csv")}.badRows == Lines{"4: It has no name", "6: It repeats the name in row 2"});

    const Verdict verdict{"Apple Fair\n\nName,Role,Notes\nUlf,,\"two\n\nlines\"\n,,\n\nEdda,BARD\nEdda,Cook\n,,late"};
    CHECK(verdict.rows() == "Ulf,,,,,,fighter\nEdda,,,,,,bard\n");
    CHECK(verdict.badRows == Lines{"8: It repeats the name in row 7", "9: It has no name"});
}

TEST_CASE("Headings match in any order, letter case and spacing", "[roster]") {
    CHECK(Verdict{" COLOR: ;sca\u00A0  name *;\"Local\nGroup?\"\nRed;Ulf;Owlgate"}.rows() ==
          "Ulf,,,,Owlgate,Red,fighter\n");
    CHECK(Verdict{"Name,Barony,Shire\nUlf,,Owlgate\nEdda,Flintmere,"}.rows() ==
          "Ulf,,,,Owlgate,,fighter\nEdda,,,,Flintmere,,fighter\n");
}

TEST_CASE("Beside a more exact heading, Name is the modern name", "[roster]") {
    const Verdict verdict{"Name,Persona\nKit Verrowby,Ulf\nBea Northolme,"};
    CHECK(verdict.rows() == "Ulf,,,,,,fighter\n");
    CHECK(verdict.people.at(0).person.modernName == "Kit Verrowby");
    CHECK(verdict.badRows == Lines{"3: It has no name"});
}

TEST_CASE("The header chooses the separator", "[roster]") {
    CHECK(Verdict{"Name;Team\nJoan, Widow, of Ely;Heron"}.names == Lines{"Joan, Widow, of Ely"});
    CHECK(Verdict{"Name, rank and so on\nName\tTeam\tRole\tGroup\nUlf\tHeron"}.rows() == "Ulf,,,,,Heron,fighter\n");
    CHECK(Verdict{"Name\nJoan, Widow\nUlf\n\"Piers, Miller\""}.names == Lines{"Joan, Widow", "Ulf", "Piers, Miller"});

    const Verdict stated{"sep=|\r\nName|Team\r\nUlf|Heron\r\n|Heron"};
    CHECK(stated.rows() == "Ulf,,,,,Heron,fighter\n");
    CHECK(stated.badRows == Lines{"3: It has no name"});
}

TEST_CASE("A stray quotation mark spoils at most its own row", "[roster]") {
    const Verdict verdict{"Name,Team\n\"Red\" Tom,Heron\n\"Ulf,Heron\nAnnot \"Q\" Fay,\"A, B\"\n\"Edda\",Badger"};
    CHECK(verdict.names == Lines{"\"Red\" Tom", "Annot \"Q\" Fay", "Edda"});
    CHECK(verdict.people.at(1).team == "A, B");
    CHECK(verdict.badRows == Lines{"3: It opens a quotation mark that is never closed"});
}

TEST_CASE("Private cells stay out when a row is askew", "[roster]") {
    const Verdict slipped{"Name,Legal Name,Group\nJoan, Widow,Kit Verrowby,Owlgate\nkit@example.org,,\nUlf,,,,"};
    CHECK(slipped.names == Lines{"Ulf"});
    CHECK(slipped.badRows.size() == 2);
    CHECK(Verdict{"Name,Team\nUlf,Heron,555-0100"}.rows() == "Ulf,,,,,Heron,fighter\n");
}

TEST_CASE("Invisible characters and odd spaces do not make a second person", "[roster]") {
    const Verdict verdict{"Name\n\u200BUlf\u00A0Tanner\u2003\nulf  tanner\uFEFF\n\u00A0\u200B\nRene\u0301\x1B"};
    CHECK(verdict.names == Lines{"Ulf Tanner", "René"});
    CHECK(verdict.badRows == Lines{"3: It repeats the name in row 2"});
}

TEST_CASE("A header that comes again is passed over", "[roster]") {
    const Verdict verdict{"Name,Team\nUlf,Heron\n\nName,Team\nEdda,Badger"};
    CHECK(verdict.names == Lines{"Ulf", "Edda"});
    CHECK(verdict.passedOver == std::vector<std::size_t>{4});
}

TEST_CASE("Text pasted from a chat loses its fences", "[roster]") {
    CHECK(Verdict{"```csv\nName,Role\nUlf,Bard.\n```"}.rows() == "Ulf,,,,,,bard\n");
}

TEST_CASE("In a marked list only the marked lines are names", "[roster]") {
    CHECK(Verdict{sample("email-list.txt")}.passedOver == std::vector<std::size_t>{1, 3, 10, 16, 17, 18});
    CHECK(Verdict{"1.\tUlf\n2.\tEdda\n•\u00A0Wat"}.names == Lines{"Ulf", "Edda", "Wat"});
    CHECK(Verdict{"-Wrenna-\n2.Ulf\n1066"}.names == Lines{"-Wrenna-", "2.Ulf", "1066"});
    CHECK(Verdict{"1. Ulf\n2. "}.badRows == Lines{"2: It has no name"});
    CHECK(Verdict{"Joan, Widow\nUlf"}.names == Lines{"Joan, Widow", "Ulf"});
}

TEST_CASE("An ambiguous file is refused with its cause", "[roster]") {
    const std::string table =
        GENERATE("Modern Name,Team\nKit,Heron", "Legal Name\nKit\nBea", "Ulf,Heron\nEdda,Badger\nWat",
                 "Ulf\tHeron\nEdda\tBadger", "Kit;Email\nUlf\nEdda\nWat", "- Ulf, Kit\n- Edda, Bea",
                 "\"Ulf\",\"Kit\"\n\"Edda\",\"Bea\"", "\"Ulf,Kit\"\n\"Edda,Bea\"");
    CAPTURE(table);
    CHECK(Verdict{table}.isRefusedFor("no name heading"));
}

TEST_CASE("Two columns with an equal claim to the name are refused", "[roster]") {
    CHECK(Verdict{"SCA Name,Team,Persona\nUlf,,Edda"}.refusal ==
          "Columns A (“SCA Name”) and C (“Persona”) have an equal claim to be the name");
    CHECK(Verdict{"Name,name\nUlf,Kit"}.isRefusedFor("equal claim"));
}

TEST_CASE("The guess can be changed", "[roster]") {
    const std::string table = "Heron,Ulf\nBadger,Edda";
    CHECK(Verdict{table}.people.empty());
    CHECK(Verdict{table, {.columns = {{0, Column::Team}, {1, Column::Name}}}}.people.at(1).team == "Badger");
    CHECK(Verdict{"Joan, Widow\nPiers, Miller", {.asList = true}}.names.at(1) == "Piers, Miller");
}

TEST_CASE("Other kinds of file are refused with advice", "[roster]") {
    CHECK(Verdict{"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"}.isRefusedFor(".xls"));
    CHECK(Verdict{"%PDF-1.7\n"}.isRefusedFor("PDF"));
    CHECK(Verdict{"<html><table><tr><td>Name"}.isRefusedFor("HTML"));
    CHECK(Verdict{"\x89PNG\r\n\x1A\n\0\0"s}.isRefusedFor("not text"));
    CHECK_FALSE(readRosterFile("rosters"));
    CHECK_FALSE(readRosterFile("rosters/missing.csv"));
}

TEST_CASE("Each limit holds at its edge", "[roster][limits]") {
    std::string full = "Name\n";
    for (std::size_t number = 0; number < limits::rosterPeople; ++number) full += "P" + std::to_string(number) + '\n';
    CHECK(Verdict{full + "P1"}.names.size() == limits::rosterPeople);
    CHECK(Verdict{full + "Ulf"}.isRefusedFor("10,000 people"));
    CHECK(Verdict{std::string(limits::rosterBytes + 1, '\n')}.isRefusedFor("16 MiB"));
    CHECK(Verdict{"Name" + std::string(limits::rosterColumns, ',') + "x"}.isRefusedFor("16,384 columns"));

    std::string longest;
    for (int count = 0; count < 200; ++count) longest += "e\u0301";
    const Verdict verdict{longest + '\n' + longest + 'x'};
    CHECK(verdict.names.size() == 1);
    CHECK(verdict.badRows == Lines{"2: A name or other detail is longer than the limit of 200 characters"});
}

TEST_CASE("What is printed from a mangled roster reads back the same", "[roster][property]") {
    std::mt19937 random{7};
    const std::string original = sample("google-forms.csv");
    const std::string_view strays = "\",;\t\r\n \xE9*";
    for (int round = 0; round < 300; ++round) {
        std::string mangled = original;
        for (int change = 0; change < 4; ++change)
            mangled[random() % mangled.size()] = strays[random() % strays.size()];
        CAPTURE(mangled);
        const Verdict first{mangled};
        CHECK(Verdict{writePublicCsv(first.people)}.rows() == first.rows());
    }
}
