#include "core/herald/names.h"
#include "tests/herald/words.h"

namespace layon::test {
namespace {

using herald::written;
using namespace std::chrono_literals;

const std::string skirmish = "option gambit off\nposition 4k3/8/8/3p4/4P3/8/8/4K3 w\n";

std::string nameAt(const TestMatch& match, std::string_view homeName,
                   herald::NameForm form = herald::NameForm::Titled) {
    return fighterName(*match, *match->now().lineup, match.piece(homeName), form);
}

}  // namespace

TEST_CASE("An unnamed piece is told from its team-mates", "[herald]") {
    const TestMatch usual{"team white \"Marsh\"\nteam black \"The Iron Wardens\""};
    CHECK(nameAt(usual, "c1") == "the Marsh Queen's Bishop");
    CHECK(nameAt(usual, "e2") == "the Marsh e-pawn");
    CHECK(nameAt(usual, "g8") == "the King's Knight of The Iron Wardens");

    TestMatch custom{"option gambit off\nposition 4k3/P7/8/2N2N2/8/7p/7p/3QK3 w"};
    CHECK(nameAt(custom, "c5") == "the White Knight from c5");
    CHECK(nameAt(custom, "h3") == "the Black Pawn from h3");
    custom.play("move a7 a8", "promote rook", "remove e1 \"why\"");
    CHECK(nameAt(custom, "a7") == "the White Rook from a7");
    CHECK(nameAt(custom, "d1") == "the White King");
}

TEST_CASE("A name takes its title once, and is shortened only where that is clear", "[herald]") {
    const TestMatch match{R"(fighter a2 "Bran the Bold"
        fighter b2 "Bran the Meek"
        fighter c2 "Sir Kay of Orkney"
        fighter d2 "Maud Merry"
        person "Sir Kay of Orkney" title "Sir"
        person "Maud Merry" title "Lady")"};
    CHECK(nameAt(match, "c2") == "Sir Kay of Orkney");
    CHECK(nameAt(match, "d2") == "Lady Maud Merry");
    CHECK(nameAt(match, "a2", herald::NameForm::Short) == "Bran the Bold");
    CHECK(nameAt(match, "c2", herald::NameForm::Short) == "Sir Kay of Orkney");
    CHECK(nameAt(match, "d2", herald::NameForm::Short) == "Maud");
}

TEST_CASE("Pronouns agree with their verbs", "[herald]") {
    const auto [pronouns, sentence] =
        GENERATE(table<std::string, std::string>({{"she/her", "She has fought well."},
                                                  {"He / Him", "He has fought well."},
                                                  {"they/them", "They have fought well."},
                                                  {"she/they", "She has fought well."},
                                                  {"any", "They have fought well."},
                                                  {"n/a", "They have fought well."},
                                                  {"xe/xem", "Xe has fought well."},
                                                  {"name only", "Wren has fought well."}}));
    const TestMatch match{skirmish + "fighter d5 \"Wren\"\nperson \"Wren\" pronouns \"" + pronouns +
                          "\"\nmove e4 d5\nlayon\nround attacker"};
    CHECK(holds(cryOf(match), sentence));
}

TEST_CASE("A name stays one span of text, whatever it holds", "[herald]") {
    const TestMatch match{skirmish + R"(fighter e4 "al-<b>Bran</b> %2"
        person "al-<b>Bran</b> %2" title "Lord" say "al-BRAN"
        move e4 e5)"};
    const herald::Call call = herald::currentCall(*match);
    CHECK(written(call.cry) == "Lord al-<b>Bran</b> %2 moves to e5. Black, your move!");
    CHECK(call.cry[2] == herald::Span{"al-<b>Bran</b> %2", herald::Span::Role::Person, Team::White, "al-BRAN"});
    CHECK(herald::spoken(call.cry) == "Lord al bran moves to E5. Black, your move!");
    CHECK(written(call.directions.at(0)) == "Lord al-<b>Bran</b> %2: go from e4 to e5.");
}

TEST_CASE("An undo or a correction is cried as one, with how things now stand", "[herald]") {
    TestMatch match{skirmish + "move e4 d5\nlayon\nround attacker\nundo"};
    CHECK(cryOf(match) ==
          "Correction! The White e-pawn stands on e4. The Black d-pawn stands on d5. The fight is between the White "
          "e-pawn and the Black d-pawn.");
    match.play("undo", "+ undo");
    CHECK(cryOf(match) == "Correction! The last call is withdrawn. White, your move!");
    match.play("play-stands \"why\" @e4 on e5");
    CHECK(cryOf(match) == "Correction! The White e-pawn stands on e5. White, your move!");
}

TEST_CASE("During a hold nobody is told to fight, and a private note changes nothing", "[herald]") {
    TestMatch match{skirmish + "move e4 d5\nhold\nnote private \"Secret\""};
    CHECK(cryOf(match) == "HOLD! Everyone, stop where you are!");
    CHECK(herald::currentCall(*match).step == 2);
    match.play("layon");
    CHECK(cryOf(match) == "The hold still stands.");
    match.play("continue");
    CHECK(cryOf(match) == "The hold is lifted. The fight is between the White e-pawn and the Black d-pawn.");
}

TEST_CASE("The salutes come before a combat's first round", "[herald]") {
    TestMatch match{skirmish + "move e4 d5"};
    CHECK(holds(written(herald::currentCall(*match).salutes), "Salute your opponent."));
    match.play("layon");
    CHECK(herald::currentCall(*match).salutes.empty());
}

TEST_CASE("A proclamation lists who may be proclaimed", "[herald][9.4]") {
    const TestMatch match{skirmish + "fighter d5 \"Wren\"\nremove e1 \"why\""};
    const herald::Call call = herald::currentCall(*match);
    CHECK(holds(written(call.cry), "The herald of White must proclaim a King."));
    REQUIRE(call.candidates.size() == 1);
    CHECK(call.candidates[0].name == "Wren");
}

TEST_CASE("A capture at the table is one sentence", "[herald]") {
    const TestMatch match{"game chess\nmove e2 e4\nmove d7 d5\nmove f1 b5\nmove c7 c6\nmove b5 c6"};
    CHECK(cryOf(match) == "The White King's Bishop takes the Black c-pawn on c6. Check to Black! Black, your move!");
}

TEST_CASE("A clock warns once at each mark", "[herald]") {
    const auto warning = [](Millis before, Millis now) { return written(herald::clockWarning({before}, {now})); };
    CHECK(warning(31s, 30s) == "Thirty seconds!");
    CHECK(warning(30s, 11s).empty());
    CHECK(warning(45s, -1s) == "Time!");
    CHECK(herald::nextClockMark({30s}) == Millis{10s});
    CHECK_FALSE(herald::nextClockMark({0s}));
}

}  // namespace layon::test
