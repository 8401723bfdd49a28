#include "core/prompts/step_label.h"
#include "core/prompts/trays.h"
#include "tests/prompts/tapper.h"
#include "tests/support/catch.h"

namespace layon::test {
namespace {

using namespace prompts;

std::string from(std::string_view position, std::string_view lines = {}) {
    return "option gambit off\nposition " + std::string{position} + '\n' + std::string{lines};
}

// Black's Rook on d5 holds the pawns from d4 and e4; White is to move.
const std::string rookWithPrisoners = from("4k3/p7/8/3r4/2BPP3/8/8/4K3 w", R"(
move e4 d5
layon
round defender
resume
move d5 d4
layon
round attacker
resume
pass
move d4 d5
)");

}  // namespace

TEST_CASE("A successor is asked for only where one could be crowned") {
    const std::string combat =
        "\noption gambit off\nposition 4k3/p7/8/8/8/4p3/P7/4K2R w\nmove e1 e2\nmove a7 a6\nmove e2 e3";
    CHECK(Tapper{"option victory last-king" + combat}.question().notices.size() == 1);
    CHECK(Tapper{"option victory first-king" + combat}.question().notices.empty());
}

TEST_CASE("A name that ends in s owns with an apostrophe alone") {
    CHECK(say(Phrase{"%1’s King and %2’s", {"Herons", "Ravensgard"}}) == "Herons’ King and Ravensgard’s");
}

TEST_CASE("A plain capture is five taps", "[prompts]") {
    Tapper marshal{from("4k3/8/8/3p4/4P3/8/8/4K3 w")};
    marshal.tap("e4");
    CHECK(marshal.markOn("e4") == SquareMark::Selected);
    CHECK(marshal.markOn("e5") == SquareMark::Open);
    CHECK(marshal.markOn("d5") == SquareMark::Choosable);
    marshal.tap("d5", "layon", "round attacker", "resume");
    CHECK(marshal.question().head.title == "Black to move");
}

TEST_CASE("A square that is not allowed says why, with its rule", "[prompts]") {
    Tapper marshal{from("4k3/8/8/3p4/4P3/8/8/4K3 w")};
    CHECK(marshal.refusalOf("d5").rule == "3.1");
    marshal.tap("e4");
    CHECK(marshal.refusalOf("h8").rule == "3.1");
    CHECK(Tapper{"game sca"}.refusalOf("e1").rule == "2.1");
}

TEST_CASE("A Knight's route is asked only when someone stands on one", "[prompts][7.1]") {
    Tapper alone{from("4k3/8/8/8/8/8/8/1N2K3 w")};
    alone.tap("b1", "c3");
    CHECK(alone.latest() == "move b1 c3 via b2");

    Tapper crowded{from("4k3/8/8/8/8/8/2P5/1N2K3 w", "fighter c2 \"Osric\"")};
    crowded.tap("b1", "c3");
    CHECK(crowded.match().actionCount() == 0);
    CHECK(crowded.answer("move b1 c3 via b2").route->letter == "A");
    CHECK(crowded.answer("move b1 c3 via c1").lines[1].text.html == "Ask <b>Osric</b>");
}

TEST_CASE("One tap grants a whole passage, and one Undo takes it back", "[prompts][7.2]") {
    Tapper marshal{"option gambit off\nmove b1 c3 via c1"};
    marshal.tap("grant all");
    CHECK(marshal.match().prompt() == Prompt::Move);
    CHECK(marshal.match().undoTap().size() == 2);

    Tapper slower{"option gambit off\nmove b1 c3 via c1"};
    slower.tap("passage granted");
    CHECK(slower.question().cards[0].lines[0].note == "passed");
    CHECK(std::get<Recording>(slower.responseTo("grant all")).actions.size() == 1);
}

TEST_CASE("Before Lay on, each card has the wins needed and what losing would mean", "[prompts][4.5]") {
    Tapper marshal{rookWithPrisoners};
    marshal.tap("c4", "d5");
    const std::vector<Card>& cards = marshal.question().cards;
    CHECK(cards[0].winsNeeded == 1);
    CHECK(cards[0].text.html == "<b>If the Bishop loses</b> two rounds, it becomes the prisoner of the Rook.");
    CHECK(cards[1].winsNeeded == 2);
    CHECK(cards[1].text.html ==
          "<b>If the Rook loses,</b> the Bishop spares it and frees its prisoners, or kills them all and takes d5.");
}

TEST_CASE("The stakes say when a fall would end the match", "[prompts][9.8]") {
    Tapper marshal{from("4k3/8/8/8/8/8/8/K3R3 w", "option victory first-king\nmove e1 e8")};
    CHECK(marshal.question().cards[1].text.html ==
          "<b>If the King loses</b> two rounds, he is killed and White wins the match.");
}

TEST_CASE("White's winner button comes first, whoever attacks", "[prompts]") {
    const Tapper marshal{from("4k3/8/8/3p4/4P3/8/8/4K3 b", "move d5 e4\nlayon")};
    CHECK(marshal.question().choices[0].id == "round defender");
    CHECK(marshal.question().choices[0].piece->team == Team::White);
}

TEST_CASE("A name is never markup", "[prompts]") {
    Tapper marshal{from("4k3/8/8/3p4/4P3/8/8/4K3 w", "fighter d5 \"<b>Bran</b> & %1\"\nmove e4 d5\nlayon")};
    CHECK(marshal.answer("round defender").label == "<b>Bran</b> & %1");
    marshal.tap("round attacker");
    CHECK(marshal.question().cards[0].text.html == "<b>&lt;b&gt;Bran&lt;/b&gt; &amp; %1</b> is killed.");
}

TEST_CASE("A King in combat with no successor brings a reminder until he names one", "[prompts][9.1]") {
    Tapper marshal{from("3qk3/8/8/8/8/8/8/K3R3 w", "fighter d8 \"Mélisande\"\nmove e1 e8")};
    REQUIRE(marshal.question().notices.size() == 1);
    CHECK(marshal.question().notices[0].text.html == "Black’s crown would go to <b>Mélisande</b>, on d8.");
    marshal.tap("name black");
    CHECK(marshal.refusalOf("a1").rule == "9.1");
    marshal.tap("e1");
    CHECK(marshal.latest() == "successor black e1");
    CHECK(marshal.question().notices.empty());
}

TEST_CASE("An interfering King's card recalls best of three, and offers his successor", "[prompts][6.2]") {
    Tapper marshal{from("4k3/8/8/3p4/4P3/8/8/4K3 w", "move e4 d5\nlayon")};
    marshal.tap("e8", "interfere e8");
    CHECK(marshal.question().cards[0].caption == "King e8 interferes: best of three");
    CHECK(marshal.answer("rogue e8").note == "must survive first");
    CHECK_FALSE(marshal.answer("name black").isClosed());
    marshal.tap("strike attacker e8 survived");
    CHECK(marshal.answer("rogue e8").note == "and is killed");
}

TEST_CASE("Mercy ghosts the prisoners on their empty homes, and the return says who comes back", "[prompts][5.3]") {
    Tapper marshal{rookWithPrisoners};
    marshal.tap("c4", "d5", "layon", "round attacker");
    CHECK(marshal.question().overlay.ghosts.size() == 2);
    marshal.tap("spare");
    CHECK(marshal.question().cards[0].lines[0].text.html == "<b>The White e-pawn</b> returns to e4");
}

TEST_CASE("Promotion shows each kind's count, and closes those that are not the fewest", "[prompts][3.6]") {
    const Tapper marshal{from("4k3/P7/8/8/8/8/8/R3K3 w", "move a7 a8")};
    CHECK(marshal.refusalOf("promote rook").rule == "3.6");
    CHECK(marshal.answer("promote bishop").note == "0 on the board");
    CHECK(marshal.question().choices.size() == 3);
}

TEST_CASE("A vacant piece that comes back asks for a fighter, and play goes on", "[prompts][11.1]") {
    Tapper marshal{from("4k3/p7/8/8/8/8/P7/4K3 w", "remove a7 \"hurt\"\nsubstitute a2 @a7\nplace @a7 a6 \"mended\"")};
    CHECK(std::get<Errand>(marshal.responseTo("assign")).piece == Home{*parseSquare("a7")});
    marshal.tap("a2", "a3");
    CHECK(marshal.latest() == "move a2 a3");
}

TEST_CASE("The opening's board previews the end that the winner would take", "[prompts][2.3]") {
    Tapper marshal{"gambit e2\ngambit d7\nround defender"};
    CHECK(marshal.question().overlay.nearTeam == Team::Black);
    marshal.tap("end far", "first white");
    CHECK(marshal.question().overlay.nearTeam == Team::White);
    marshal.tap("begin");
    CHECK(marshal.latest() == "opening white far");
}

TEST_CASE("A tray numbers its Rook's prisoners in the order taken", "[prompts][5.1]") {
    const Tapper marshal{rookWithPrisoners};
    const Tray tray = trayOf(marshal.match().setup(), marshal.match().view(), Team::Black);
    REQUIRE(tray.rows.size() == 4);
    CHECK(tray.rows[0].detail == "Rook d5");
    CHECK(spell(tray.rows[0].pieces[0].piece.home) == "e4");
    CHECK(tray.rows[0].pieces[1].number == 2);
    CHECK(tray.rows[3].detail == "used 0/3");
    CHECK_FALSE(tray.hasTurn);
}

TEST_CASE("A step's label names what it recorded", "[prompts]") {
    const Tapper marshal{
        from("4k3/8/8/3p4/4P3/8/8/4K3 w", "fighter e4 \"Maud of Elmet\"\nmove e4 d5\nlayon\nround attacker")};
    CHECK(stepLabel(marshal.match(), 1) == "White’s move: Pawn e4 attacks d5");
    CHECK(stepLabel(marshal.match(), 3) == "Round 1 won by Maud, Pawn");
}

}  // namespace layon::test
