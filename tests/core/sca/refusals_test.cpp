#include "tests/support/catch.h"
#include "tests/support/random_player.h"
#include "tests/support/test_match.h"

using namespace layon;
using namespace layon::test;

TEST_CASE("A move that is not allowed says why", "[sca][3]") {
    const TestMatch match{"option gambit off\nmove e2 e3\npass"};
    const auto why = [&](const char* line) { return explain(match.refusalOf(line)); };
    CHECK(why("move e5 e6") == "Nobody stands on e5. See rule 3.1");
    CHECK(why("move e7 e7") == "It is the other team's move. See rule 3.1");
    CHECK(why("move a1 a1") == "That piece has nowhere to move. See rule 3.1");
    CHECK(why("move a1 a5") == "The way to a5 is blocked on a2. See rule 3.1");
    CHECK(why("move d1 d2") == "A team-mate stands on d2. See rule 3.1");
    CHECK(why("move f1 f3") == "A Bishop moves along a diagonal, so cannot reach f3. See rule 3.1");
    CHECK(why("move e3 e5") == "Only a pawn that has not moved may advance two squares. See rule 3.2");
    CHECK(why("move e1 g1") == "Castling needs an unmoved King and Rook, with empty squares between. See rule 3.3");
    CHECK(why("move g1 f3 via h1") == "The Knight's first step towards f3 is g2 or f1. See rule 7.1");
    CHECK(why("move e3 e4 via e4") == "Only a Knight walks a route. See rule 7.1");
    CHECK(why("layon") == "Not now: the match is waiting for a move. See rule 4.2");
}

TEST_CASE("Play stands says which of its conditions fails", "[sca][12.1]") {
    const TestMatch match{"option gambit off"};
    const auto why = [&](const std::string& changes) {
        return say(match.refusalOf("play-stands \"x\" " + changes).why);
    };
    CHECK(why("@e1 killed") == "Each team must have exactly one King, on the board");
    CHECK(why("@d1 kind king") == "Each team must have exactly one King, on the board");
    CHECK(why("@d1 kind king and @e1 absent") == "Each team must have exactly one King, on the board");
    CHECK(why("@e2 on e7") == "Two pieces would stand on e7");
    CHECK(why("@e2 captured") == "Only a Queen can be captured, and the piece from e2 is none");
    for (const char* changes : {"@e2 held-by @a1", "@e2 held-by @b8", "@e2 held-by @a8 and @a8 killed"})
        CHECK(why(changes) == "The captor of the prisoner from e2 must be an enemy Rook on the board");
    CHECK(why("@a8 kind pawn and @a8 team white") == "A pawn would stand on its far rank, on a8");
    CHECK(why("@e4 killed") == "No piece started on e4");
    CHECK(why("ransoms white 4") == "That count goes from 0 to 3 in this match");
    CHECK(why("successor white @d8") == "The other team's Queen cannot be the successor");
}

TEST_CASE("An action that the prompt does not list is refused, with a rule", "[sca]") {
    RandomPlayer player{7};
    std::map<std::string, Action> everListed;
    Match match = startMatch({}).value();
    player.playOn(match, 400);
    for (const Step& step : match.steps())
        for (const Action& action : step.after.listedActions()) everListed.emplace(spell(action), action);

    std::vector<std::string> wrong;
    for (; match.actionCount() > 10; match.rollBack(match.actionCount() - 7)) {
        std::map<std::string, Action> unlisted = everListed;
        for (const Action& action : match.listedActions()) unlisted.erase(spell(action));
        for (const auto& [line, action] : unlisted) {
            const auto* move = std::get_if<action::Move>(&action);
            const Piece* mover = move ? match.now().game->board().at(move->from) : nullptr;
            if (mover && mover->kind == Kind::Knight && !move->via) continue;  // Short for a listed move.
            if (const auto step = match.preview(action); step || step.error().rule.empty()) wrong.push_back(line);
        }
    }
    CHECK(everListed.size() > 300);
    CAPTURE(wrong);
    CHECK(wrong.empty());
}

TEST_CASE("The stakes are known before Lay on", "[sca][4.5]") {
    TestMatch match{"position 4k3/8/8/2b5/8/p7/8/R3K3 w"};
    match.play("move a1 a3", "layon", "round attacker", "resume", "move c5 a3");
    const Combat combat = match->view().combat.value();
    CHECK(combat.fates[Side::Attacker] == Fate::Imprisoned);
    CHECK(combat.fates[Side::Defender] == Fate::AtWinnersMercy);
    CHECK(combat.needs == BySide<int>{{1, 2}});
    CHECK(match.piece("a1").prisoners == std::vector{home("a3")});
}

TEST_CASE("The Gambit's winner picks its end of the field", "[sca][2.3]") {
    TestMatch match{"gambit e2\ngambit d7\nround defender\nopening white near"};
    CHECK(match->view().nearTeam == Team::Black);
    CHECK(match.latest<event::Opened>().gambitWinner == Team::Black);
    match.play("undo", "opening white far");
    CHECK(match->view().nearTeam == Team::White);
}
