#include "tests/support/catch.h"
#include "tests/support/matchers.h"
#include "tests/support/test_match.h"

using namespace layon;
using Catch::Matchers::StartsWith;
using test::TestMatch;

namespace {

struct Closed {
    std::string record;
    std::string action;
    std::string words;  // How the refusal starts.
    std::string_view rule;
};

const std::string pinned = "game chess\nposition 4r1k1/8/8/8/8/8/4N3/4K3 w";
const std::string portals = "game transport\nportal e4\nportal a5\nportal h3\nportal h6\nportal c3\nportal c6\n";
const std::string bound = portals + "move e2 e4\nmove e7 e5\nmove d2 d3\nmove e5 e4\nmove a5 a6";
const std::string barriers = "game reality\nposition 3qk3/8/8/r5n1/8/8/1N6/Q1B1K2P w";
const std::string abilities = "game rpg\nposition 8/8/8/3k4/3B4/2pr4/1N6/1QK5 w";

}  // namespace

TEST_CASE("A refusal in a table game says why, and cites its rule", "[table]") {
    const Closed closed = GENERATE(values<Closed>({
        {"game chess", "move e4 e4", "No piece stands on e4", "C.1"},
        {"game chess", "move e7 e7", "It is the other team's move", "C.1"},
        {"game chess", "move a1 a1", "That piece has nowhere to move", "C.1"},
        {"game chess", "move f1 c4", "The way to c4 is blocked on e2", "C.1"},
        {"game chess", "move e2 e4 queen", "Only a pawn that moves onto a promotion square", "C.1"},
        {"game chess", "move g1 f3 via g2", "In a table game a move names no route", ""},
        {"game chess", "pass", "In this game a team cannot pass", ""},
        {"game chess", "layon", "This game has no such action", ""},
        {pinned, "move e2 e2", "That would put this team in check", "C.1"},
        {"game chess\nposition 4r1k1/8/8/8/8/8/P7/4K3 w", "move a2 a2", "This team is in check", "C.1"},
        {"game chess\nposition 5rk1/8/8/8/8/8/8/4K2R w", "move e1 g1", "A King cannot castle across f1", "C.1"},
        {"game chess\nposition 7k/P7/8/8/8/8/8/4K3 w", "move a7 a8", "The move must name", "C.1"},
        {"game chess\nposition 7k/P7/8/8/8/8/8/4K3 w", "move a7 a8 king", "A pawn becomes", "C.1"},
        {"game corner", "move e4 e5", "A pawn steps diagonally", "K.2"},
        {"game corner\nhouse double-step off", "move h5 f7", "The double step is switched off", "K.3"},
        {"game no-rooks\nposition 7k/P7/8/8/8/8/8/4K3 w", "move a7 a8 queen", "A team's first two", "W.2"},
        {"game transport", "move e2 e4", "Not now: the portals", ""},
        {"game transport", "portal a2", "A portal is laid on ranks 3 to 6", "T.1"},
        {portals + "move b1 c3\nmove a7 a6", "through c3", "No piece stands on c3", "T.3"},
        {bound, "move g8 g8", "The piece on e4 is bound to move", "T.4"},
        {barriers, "move a1 a5", "The Queen slides up to three", "R.5"},
        {barriers, "call h1 h4", "A pawn is called to an empty square next to a Knight", "R.3"},
        {barriers + "\nconvert c1 g5\nmove d8 d7", "convert c1 g5", "A team that holds a convert", "R.4"},
        {"game reality\nposition 3qk3/8/8/8/8/r7/8/Q3K3 w", "move a1 a3", "A Rook is a barrier", "R.2"},
        {"game tri-and-go\nmove b2 b3\nmove h7 h6", "move b3 b2", "A piece never goes backward", "G.2"},
        {"game tri-and-go", "pass", "A team may pass only when it has no move", ""},
        {abilities, "move d4 d4", "The piece on d4 is frozen", "P.4"},
        {abilities, "move b1 c3", "The piece on c3 is guarded", "P.8"},
        {abilities, "swap d4 pawn", "This team has no dead piece of that kind", "P.6"},
        {"game rpg", "move d2 c4", "Only a piece next to a Knight", "P.7"},
        {"game rpg", "house first black", "The option first can only be chosen before the match", "12.2"},
    }));
    INFO(closed.record << '\n' << closed.action);
    const Refusal refusal = TestMatch{closed.record}.refusalOf(closed.action);
    CHECK_THAT(say(refusal.why), StartsWith(closed.words));
    CHECK(refusal.rule == closed.rule);
}

TEST_CASE("No table game has substitutes or rulings", "[table]") {
    const TestMatch match{"game " + spell(GENERATE("chess", "transport", "reality", "tri-and-go", "rpg"))};
    for (const char* action :
         {R"(substitute e2 "Wat")", R"(remove e2 "hurt")", R"(place e2 e4 "slip")", R"(final-combat "late")"})
        CHECK_THAT(say(match.refusalOf(action).why), StartsWith("A table game has no substitutes or rulings"));
}

TEST_CASE("A position that a game cannot start from is refused", "[table]") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"game chess\nposition 8/8/8/8/8/8/8/4K3", "Each team needs exactly one King"},
        {"game chess\nposition 4k3/8/8/8/8/8/4R3/4K3 w", "The team that is not to move"},
        {"game corner\nposition k7/8/8/P7/8/8/8/7K", "A pawn cannot start on a promotion square"},
        {"game reality\nposition 4k3/8/8/8/8/8/8/2QQK3", "Each team needs a King, a Queen, or one of each"},
        {"game transport\nposition 4k3/8/pppppppp/pppppppp/PPPPPPPP/PPP5/8/4K3", "The portals need six"},
        {"game tri-and-go\nposition 4k3/8/8/8/8/8/8/P7", "Every piece is a triangle"},
        {"game tri-and-go\nposition 8/8/8/8/8/8/8/P7", "Each team needs at least one piece"},
    }));
    const auto match = record::replay(text);
    REQUIRE_FALSE(match);
    CHECK_THAT(say(match.error().refusal.why), StartsWith(words));
}

TEST_CASE("Switching the double step off can take away the only answer to check", "[table][K.3]") {
    TestMatch match{"game corner\nposition r1r4k/1r6/8/8/8/8/8/1K1P4 w"};
    REQUIRE(match->listedActions().size() == 1);
    CHECK(spell(match->listedActions().front()) == "move d1 b3");
    match.play("house double-step off");
    CHECK(match->view().outcome == Outcome{Team::Black, Ending::Checkmate});
}
