#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;
using test::home;
using test::square;
using test::TestMatch;

namespace {

template <typename... Wanted>
bool lastEventsAre(const TestMatch& match) {
    std::vector<std::size_t> kinds;
    for (const Event& event : match->steps().back().events) kinds.push_back(event.index());
    return kinds == std::vector<std::size_t>{Event{Wanted{}}.index()...};
}

}  // namespace

TEST_CASE("Check is shown and called, and mate ends the match", "[table][C.2]") {
    TestMatch match{"game chess"};
    CHECK(match.latest<event::TurnBegan>().number == 1);
    match.play("move e2 e4", "move f7 f5", "move d1 h5");
    CHECK(lastEventsAre<event::Moved, event::Checked, event::TurnBegan>(match));
    CHECK(match.piece("e8").inCheck);
    CHECK(match->view().lastMove->to == square("h5"));

    match.play("undo", "move e4 f5", "move g7 g5", "move d1 h5");
    CHECK(lastEventsAre<event::Moved, event::Ended>(match));
    CHECK(match->view().outcome == Outcome{Team::White, Ending::Checkmate});
    CHECK(match.piece("e8").inCheck);
}

TEST_CASE("Castling, en passant and promotion tell who did what", "[table][C.1]") {
    TestMatch match{"game chess\nposition 7k/1P6/8/3pP3/8/8/8/R3K3 w Q d6"};
    match.play("move e5 d6");
    CHECK(lastEventsAre<event::Killed, event::Moved, event::TurnBegan>(match));
    CHECK(match.latest<event::Killed>().piece.square == square("d5"));
    CHECK(match.latest<event::Killed>().by->home == home("e5"));

    match.play("move h8 h7", "move e1 c1");
    CHECK(match.latest<event::Castled>().rookTo == square("d1"));
    match.play("move h7 h6", "move b7 b8 knight");
    CHECK(match.latest<event::Promoted>().pawn.kind == Kind::Pawn);
    CHECK(match.piece("b7").kind == Kind::Knight);
}

TEST_CASE("Corner Chess shows where its pawns go", "[table][K.2][K.4]") {
    const View view = TestMatch{"game corner"}->view();
    const auto promotionSquares = [&](Team team) {
        std::string names;
        for (const Square each : view.teams[team].promotionSquares) names += spell(each);
        return names;
    };
    CHECK(view.teams[Team::White].pawnDirection == Direction{-1, 1});
    CHECK(view.teams[Team::Black].pawnDirection == Direction{1, -1});
    CHECK(promotionSquares(Team::White) == "a5a6a7a8b8c8d8");
    CHECK(promotionSquares(Team::Black) == "e1f1g1h1h2h3h4");
}

TEST_CASE("Portals show their pairs, their tallies and who is bound", "[table][T.1][T.4][T.5]") {
    TestMatch match{"game transport\nportal e4\nportal a5\nportal h3"};
    CHECK(match.latest<event::PortalLaid>().pair == PortalPair::Green);
    CHECK(match->view().portals[1].squares == std::vector{square("h3")});
    CHECK(match->view().turnNumber == 0);

    match.play("portal h6", "portal c3", "portal c6", "move e2 e4");
    CHECK(lastEventsAre<event::Moved, event::Transported, event::TurnBegan>(match));
    CHECK(match.latest<event::Transported>().piece.square == square("e4"));
    CHECK(match.latest<event::Transported>().to == square("a5"));
    CHECK(match->view().portals[0].tally == std::vector{Traveller{Team::White, Kind::Pawn}});

    match.play("move e7 e5", "move d2 d3", "move e5 e4", "move a5 a6");
    CHECK(match.piece("e7").bound);
    match.play("through e4");
    CHECK_FALSE(match.piece("e7").bound);
    CHECK(match.latest<event::Transported>().tally == 2);
}

TEST_CASE("A pair of portals closes behind its fourth traveller", "[table][T.5]") {
    TestMatch match{"game transport\nportal c3\nportal c6\nportal h3\nportal h4\nportal g5\nportal g6"};
    match.play("move b1 c3", "move a7 a6", "move c6 e5", "move b8 c6", "move a2 a3", "move c3 d5", "move c2 c3",
               "move a6 a5", "move c6 b7", "move c7 c6");
    CHECK(lastEventsAre<event::Moved, event::Transported, event::PortalsClosed, event::TurnBegan>(match));
    CHECK(match->view().portals[0].squares.empty());
    CHECK(match->view().portals[0].tally.size() == Portals::fullTally);
}

TEST_CASE("A convert shows its turns, and changes back when they run out or it is taken", "[table][R.4]") {
    TestMatch match{"game reality\noption convert-turns 2\nposition 3qk3/8/8/r5n1/8/8/1N6/Q1B1K2P w"};
    CHECK(match.piece("a5").barrier);
    match.play("convert c1 g5");
    CHECK(match.latest<event::Converted>().target.team == Team::Black);
    CHECK(match.piece("g5").convertTurns == 2);

    SECTION("taken") {
        match.play("move d8 g5");
        CHECK(lastEventsAre<event::Killed, event::Moved, event::ChangedBack, event::TurnBegan>(match));
    }
    SECTION("run out, whatever the option has become") {
        match.play("house convert-turns 9", "move d8 d7", "call h1 c3");
        CHECK(match.latest<event::Called>().to == square("c3"));
        CHECK(match.piece("g5").convertTurns == 1);
        match.play("move d7 d8", "move e1 f1");
        CHECK(match.latest<event::ChangedBack>().convert.team == Team::White);
    }
    CHECK(match.piece("g5").team == Team::Black);
    CHECK(match.piece("g5").convertTurns == 0);
}

TEST_CASE("A triangle's move gives its shortest chain, and each team its progress", "[table][G.2][G.3][G.4]") {
    TestMatch match{"game tri-and-go\nposition 7p/8/1p6/8/p7/8/P7/P7 w"};
    CHECK(match->view().teams[Team::White].piecesHome->limit == 2);
    match.play("move a1 c7");
    CHECK(match.latest<event::Moved>().path == std::vector{square("a3"), square("a5")});

    const TeamView white = match->view().teams[Team::White];
    CHECK(white.piecesHome->used == 1);
    CHECK(white.turnsToLeave->used == 1);
    CHECK(white.turnsToLeave->limit == 50);
    match.play("move h8 h7", "move a2 a3");
    CHECK_FALSE(match->view().teams[Team::White].turnsToLeave);
}

TEST_CASE("ChessRPG shows health, and who is frozen, guarded or able to leap", "[table][P.2][P.4][P.7][P.8]") {
    const TestMatch match{"game rpg\nposition 8/8/8/3k4/3B4/2pr4/1N6/1QK5 w"};
    const Health queen = *match.piece("b1").health;
    CHECK((queen.attack == 4 && queen.left == 2 && queen.full == 2));
    CHECK(match.piece("d4").frozen);
    CHECK(match.piece("c3").guarded);
    CHECK_FALSE(match.piece("d3").guarded);
    CHECK(match.piece("b1").leaps);
    CHECK_FALSE(match.piece("d4").leaps);
}

TEST_CASE("A blow waits for the shield's answer", "[table][P.3][P.9]") {
    TestMatch match{"game rpg\nposition 4k3/8/2p5/3r4/8/8/8/3QK3 w"};
    match.play("move d1 d5");
    CHECK(lastEventsAre<event::Attacked>(match));
    CHECK(match->view().blow->target == home("d5"));
    CHECK(match->view().blow->damage == 4);
    CHECK(match->view().turn == Team::White);

    match.play("take");
    CHECK(match.latest<event::Wounded>().health == 1);
    CHECK_FALSE(match->view().blow);
    CHECK_FALSE(match.piece("d1").moved);
    match.play("undo", "shield c6");
    CHECK(lastEventsAre<event::Shielded, event::Killed, event::TurnBegan>(match));
}

TEST_CASE("A pawn on the far rank is asked about, unless it killed the King", "[table][P.1][P.10]") {
    TestMatch match{"game rpg\nposition 4k3/8/3PN3/8/8/8/8/4K3 w"};
    match.play("move d6 c8");
    CHECK(match->view().subject == home("d6"));
    match.play("promote rook");
    CHECK(match.piece("d6").health->left == 5);

    match.play("undo", "undo", "move d6 e8");
    CHECK(match->view().outcome == Outcome{Team::White, Ending::KingKilled});
}
