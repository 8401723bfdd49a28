#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;
using test::TestMatch;

namespace {

using Grounds = std::vector<DrawGround>;
const Grounds repetition{DrawGround::Repetition};

Grounds groundsIn(const TestMatch& match) { return match->view().drawGrounds; }

void danceKnights(TestMatch& match) { match.play("move g1 f3", "move g8 f6", "move f3 g1", "move f6 g8"); }

}  // namespace

TEST_CASE("The third time that a position comes is pointed out, and ends nothing", "[table][C.2]") {
    TestMatch match{"game chess"};
    danceKnights(match);
    CHECK(groundsIn(match).empty());
    danceKnights(match);
    CHECK(groundsIn(match) == repetition);
    CHECK(match->prompt() == Prompt::Move);

    match.play("undo");
    CHECK(groundsIn(match).empty());
    match.play("move f6 g8", "move e2 e4");
    CHECK(groundsIn(match).empty());
}

TEST_CASE("Repetition is still seen late in a long match", "[table][C.2]") {
    TestMatch match{"game chess"};
    for (int dance = 0; dance < 50; ++dance) danceKnights(match);
    match.play("move e2 e3", "move e7 e6");
    danceKnights(match);
    CHECK(groundsIn(match).empty());
    danceKnights(match);
    CHECK(groundsIn(match) == repetition);
}

TEST_CASE("A position with other castling rights is another position", "[table][C.2]") {
    TestMatch match{"game chess\nposition 4k3/8/8/8/8/8/8/4K2R w K"};
    const auto shuffle = [&] { match.play("move h1 h2", "move e8 e7", "move h2 h1", "move e7 e8"); };
    shuffle();
    shuffle();
    CHECK(groundsIn(match).empty());
    shuffle();
    CHECK(groundsIn(match) == repetition);
}

TEST_CASE("A double step makes another position only if the pawn can be taken en passant", "[table][C.2]") {
    const auto [fen, repeats] = GENERATE(table<std::string, bool>({
        {"4k3/8/8/8/8/8/4P3/K7 w", true},
        {"4k3/8/8/8/3p4/8/4P3/K7 w", false},
        {"3k4/8/8/8/3p4/8/4P3/K2R4 w", true},  // The black pawn is pinned.
    }));
    TestMatch match{"game chess\nposition " + fen};
    const std::string king = fen.starts_with('4') ? "e8" : "d8";
    match.play("move e2 e4");
    for (int time = 0; time < 2; ++time)
        match.play("move " + king + " e7", "move a1 a2", "move e7 " + king, "move a2 a1");
    CHECK((groundsIn(match) == repetition) == repeats);
}

TEST_CASE("A wound makes another position", "[table][C.3]") {
    TestMatch match{"game rpg\nposition r6k/8/8/8/8/8/8/R6K w"};
    for (int time = 0; time < 4; ++time) match.play("move a1 a8", "move a8 a1");
    CHECK(groundsIn(match).empty());
}

TEST_CASE("Fifty moves count from the position's clock, until a pawn moves or a piece is taken", "[table][C.2]") {
    TestMatch match{"game chess\nposition 4k2r/p7/8/8/8/8/P7/4K2R w - - 98 70"};
    match.play("move e1 d1");
    CHECK(groundsIn(match).empty());
    match.play("move e8 e7");
    CHECK(groundsIn(match) == Grounds{DrawGround::FiftyMoves});
    match.play(GENERATE("move a2 a3", "move h1 h8"));
    CHECK(groundsIn(match).empty());
}

TEST_CASE("Material is insufficient only where no mate can come", "[table][C.2][C.3]") {
    const std::string portals = "\nportal a3\nportal a4\nportal a5\nportal a6\nportal b3\nportal b4";
    const auto [record, isInsufficient] = GENERATE_COPY(table<std::string, bool>({
        {"game chess\nposition 4k3/8/8/8/8/8/8/4K3", true},
        {"game chess\nposition 4k3/8/8/8/8/8/8/4KN2", true},
        {"game chess\nposition 4kb2/8/8/8/8/8/8/2B1K3", true},
        {"game chess\nposition 2b1k3/8/8/8/8/8/8/2B1K3", false},
        {"game chess\nposition 4kn2/8/8/8/8/8/8/4KN2", false},
        {"game chess\nposition 4k3/8/8/8/8/8/P7/4K3", false},
        {"game corner\nposition k7/8/8/8/8/8/8/5B1K", true},
        {"game no-rooks\nposition 4k3/8/8/8/8/8/8/4KN2", true},
        {"game transport\nposition 4k3/8/8/8/8/8/8/4K3" + portals, true},
        {"game transport\nposition 4k3/8/8/8/8/8/8/4KN2" + portals, false},
        {"game reality\nposition 4k3/8/8/8/8/8/R7/3Q4", true},
        {"game reality\nposition 4k3/8/8/8/8/8/8/3QK3", false},
        {"game rpg\nposition 4k3/8/8/8/8/8/8/4K3", false},
    }));
    INFO(record);
    CHECK(groundsIn(TestMatch{record}) == (isInsufficient ? Grounds{DrawGround::InsufficientMaterial} : Grounds{}));
}

TEST_CASE("Stalemate is a draw at once", "[table][C.2]") {
    TestMatch match{"game chess\nposition 7k/8/5K2/8/8/8/8/6Q1 w"};
    match.play("move g1 g6");
    CHECK(match->view().outcome == Outcome{std::nullopt, Ending::Stalemate});
}
