#include "tests/core/marshal/walker.h"

namespace layon::test {

TEST_CASE("A match is taken up from paper in at most three taps for each piece that is not at home", "[12.1]") {
    Walker marshal;
    marshal.tap({"mend", "paper"});
    marshal.tap({"e2", "held-by-h8"});
    marshal.tap({"h8", "h4"});
    marshal.tap({"d8", "captured"});
    marshal.tap({"f2", "killed"});
    marshal.tap({"e1", "f2"});
    marshal.tap({"g2", "knight", "g5"});
    marshal.tap({"b1", "c1", "e3"});  // The Knight, and the Bishop whose home it stands on.
    marshal.tap({"counters", "gambit-white", "a2", "counters", "successor-white", "a1", "counters", "ransoms-black",
                 "count-1", "stands"});

    TestMatch& match = marshal.match;
    const View view = match->view();
    CHECK(view.prompt == Prompt::Move);
    CHECK(match->actionCount() == 1);
    CHECK(view[home("d8")].status == Status::Captured);
    CHECK(view[home("g2")].kind == Kind::Knight);
    CHECK(view[home("b1")].square == square("c1"));
    CHECK(view[home("c1")].square == square("e3"));
    CHECK(view.teams[Team::White].gambit == home("a2"));
    CHECK(view.teams[Team::White].successor == home("a1"));
    CHECK(view.teams[Team::Black].ransoms->used == 1);

    // The prisoner goes back to its own home.
    match.play("move h2 h3", "move h4 h3", "layon", "round defender");
    if (match->prompt() == Prompt::Release) match.play("release @e2");
    match.play("resume");
    CHECK(match.piece("e2").status == Status::Board);
    CHECK(match.piece("e2").square == square("e2"));
}

}  // namespace layon::test
