#include "tests/support/workbook.h"

#include <algorithm>

#include "app/roster/limits.h"
#include "tests/roster/verdict.h"
#include "tests/support/catch.h"

using namespace layon;
using namespace layon::roster;
using namespace layon::roster::test;
using namespace layon::test;

namespace {

Verdict read(const std::string& rows, const std::string& strings = "") {
    return Verdict{zipped(workbook(rows, strings))};
}

}  // namespace

TEST_CASE("A number is its plain digits", "[roster][workbook]") {
    using Pair = std::pair<std::string, std::string>;
    const auto [stored, shown] = GENERATE(Pair{"2.0", "2"}, Pair{"1.2E+3", "1200"}, Pair{"1.1000000000000001", "1.1"},
                                          Pair{"12345678901234567", "12345678901234567"});
    const Verdict verdict = read(row(cell("Name") + cell("Team")) + row(cell("Ulf") + "<c><v>" + stored + "</v></c>"));
    CHECK(verdict.people.at(0).team == shown);
}

TEST_CASE("Rich text is joined, and a formula is its saved value", "[roster][workbook]") {
    const Verdict verdict =
        read(row(cell("Name") + cell("Team")) + row(R"(<c t="s"><v>1</v></c>)") +
                 row(R"(<c t="str"><f>A9&amp;B9</f><v>Edda_x0020_Crowe</v></c>)") +
                 R"(<row r="9"><c t="e"><v>#N/A</v></c><c r="B9"><v>1</v></c></row>)",
             R"(<si><t/></si><si><r><rPr><b/></rPr><t>Ulf</t></r><r><t xml:space="preserve"> </t></r>
                                    <r><t>Tanner</t></r><rPh><t>ウルフ</t></rPh></si>)");
    CHECK(verdict.names == Lines{"Ulf Tanner", "Edda Crowe"});
    CHECK(verdict.badRows == Lines{"9: It has no name"});
}

TEST_CASE("Elements may have a namespace prefix", "[roster][workbook]") {
    Parts parts = workbook("");
    parts["xl/worksheets/sheet2.xml"] = R"(<x:worksheet xmlns:x="main"><x:sheetData><x:row r="2">
        <x:c r="AB2" t="inlineStr"><x:is><x:t>Ulf</x:t></x:is></x:c></x:row></x:sheetData></x:worksheet>)";
    parts.erase("xl/sharedStrings.xml");
    CHECK(Verdict{zipped(parts)}.names == Lines{"Ulf"});
}

TEST_CASE("With no header, one column is a list and two are a table", "[roster][workbook]") {
    CHECK(read(row(cell("Ulf") + cell("555-0100")) + row(cell("Joan, Widow"))).names == Lines{"Ulf", "Joan, Widow"});
    CHECK(read(row(cell("Ulf") + cell("Kit")) + row(cell("Edda") + cell("Bea"))).isRefusedFor("no name heading"));
}

TEST_CASE("Each sheet that is not used is named, and any can be chosen", "[roster][workbook]") {
    CHECK(Verdict{sample("workbook.xlsx")}.says("The sheet “Last year” is not used"));

    Parts parts = workbook(row(cell("Name")) + row(cell("Ulf")));
    parts["xl/worksheets/sheet1.xml"] = "<w>" + row(cell("Name")) + row(cell("Edda")) + "</w>";
    CHECK(Verdict{zipped(parts)}.names == Lines{"Ulf"});
    CHECK(Verdict{zipped(parts)}.says("is hidden"));
    CHECK(Verdict{zipped(parts), {.sheets = {0}}}.names == Lines{"Edda"});

    parts["xl/worksheets/sheet1.xml"] = "<w><row>";
    CHECK(Verdict{zipped(parts)}.names == Lines{"Ulf"});
    CHECK(Verdict{zipped(parts), {.sheets = {0}}}.isRefusedFor("damaged"));
}

TEST_CASE("A formula's 0 stands in a column of numbers", "[roster][workbook]") {
    const Verdict verdict = read(row(cell("Name") + cell("Team")) + row(cell("Ulf") + "<c><f>Z1</f><v>0</v></c>") +
                                 row(cell("Edda") + "<c><f>Z2</f><v>1</v></c>"));
    CHECK(verdict.rows() == "Ulf,,,,,0,fighter\nEdda,,,,,1,fighter\n");
}

TEST_CASE("Reading a workbook says how far it has got", "[roster][workbook]") {
    std::string rows;
    for (int number = 0; number < 2000; ++number) rows += row(cell("Fighter " + std::to_string(number)));
    std::vector<double> shares;
    CHECK(readSheets(zipped(workbook(rows)), false, [&](double done) { shares.push_back(done); }));
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.front() < 0.2);
    CHECK(shares.back() == 1);
}

TEST_CASE("A wide sheet with too many people is refused", "[roster][workbook]") {
    const auto cells = [](int count, const std::string& value) {
        std::string xml;
        while (count-- > 0) xml += "<c><v>" + value + "</v></c>";
        return xml;
    };
    const std::string more = cells(12, "") + cells(1, std::string(400, '1'));
    std::string rows = row(cell("Name"));
    for (std::size_t number = 0; number < limits::rosterPeople; ++number)
        rows += row(cell("Fighter " + std::to_string(number)) + more);

    CHECK(read(rows + row(cell("Fighter 0"))).names.size() == limits::rosterPeople);
    CHECK(read(rows + row(cell("Ulf") + more)).isRefusedFor("10,000 people"));
}

TEST_CASE("A damaged workbook is refused whole", "[roster][workbook]") {
    const std::string whole = sample("workbook.xlsx");
    CHECK(Verdict{whole.substr(0, whole.size() / 2)}.isRefusedFor("damaged"));
    CHECK(read(row(cell("Ulf")) + "<row><c>").isRefusedFor("damaged"));
    CHECK(read(row(R"(<c t="s"><v>5</v></c>)")).isRefusedFor("damaged"));

    Parts withEntities = workbook("");
    withEntities["xl/worksheets/sheet2.xml"] = R"(<!DOCTYPE w [<!ENTITY a "Ulf">]><w>)" + row(cell("&a;")) + "</w>";
    CHECK(Verdict{zipped(withEntities)}.isRefusedFor("damaged"));

    const std::string expected = Verdict{whole}.rows();
    for (std::size_t place = 4; place < whole.size(); place += 37) {
        std::string spoilt = whole;
        spoilt[place] = static_cast<char>(~spoilt[place]);
        const Verdict verdict{spoilt};
        CAPTURE(place);
        CHECK((!verdict.refusal.empty() || verdict.rows() == expected));
    }
}

TEST_CASE("Other zipped files are refused with advice", "[roster][workbook]") {
    CHECK(
        Verdict{zipped({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}})}.isRefusedFor("OpenDocument"));
    CHECK(Verdict{zipped({{"Index/Document.iwa", "?"}})}.isRefusedFor("Numbers"));
    CHECK(Verdict{zipped({{"roster.csv", "Name"}})}.isRefusedFor("not an .xlsx workbook"));
}

TEST_CASE("A workbook may not unpack past its limit", "[roster][workbook][limits]") {
    CHECK(read(std::string(limits::unpackedWorkbookBytes, ' ')).isRefusedFor("64 MiB"));
}
