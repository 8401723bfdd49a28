#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;
using namespace layon::test;
using namespace std::chrono_literals;
using Steps = std::vector<std::size_t>;

TEST_CASE("One tap of Undo takes back all that one tap recorded, and Redo brings it back", "[11.4]") {
    TestMatch match{"option gambit off"};
    match.play("move g1 f3 via f1", "passage granted", "+ passage granted", "note \"a fine bow\"");
    CHECK(match->undoTap() == Steps{3, 2});
    CHECK(match->redoTap().empty());

    match.play("undo", "+ undo");
    CHECK(match->prompt() == Prompt::Passage);
    CHECK(match->undoTap() == Steps{1});
    CHECK(match->redoTap() == Steps{2, 3});
    CHECK_FALSE(match->steps()[2].stands());
    CHECK(match->steps()[4].stands());

    match.play("undo", "hold");
    CHECK(match->redoTap() == Steps{1});
    match.play("move g1 f3 via f1");
    CHECK(match->redoTap() == Steps{2, 3});
    match.play("passage barred");
    CHECK(match->redoTap().empty());
}

TEST_CASE("A rewind names only the actions that still stand", "[11.4]") {
    TestMatch match{"option gambit off"};
    match.play("move e2 e4", "move e7 e5", "hold", "move d2 d4", "undo", "move a2 a3");
    CHECK(match->rewindTo(1) == Steps{6, 2});
    CHECK(match->rewindTo(0) == Steps{6, 2, 1});
    CHECK(match->rewindTo(6).empty());
}

TEST_CASE("Rolling back an undo that was never saved lets the action stand again") {
    TestMatch match{"option gambit off"};
    match.play("move e2 e4", "undo");
    match->rollBack(1);
    CHECK(match->steps()[1].stands());
    CHECK(match.piece("e2").square == square("e4"));
    CHECK(match->redoTap().empty());
}

TEST_CASE("A hold stands through an undo, and blocks no action", "[11.4]") {
    TestMatch match{"option gambit off"};
    match.play("[0:20] move e2 e4", "[0:30] hold", "[5:00] move e7 e5", "[6:00] undo", "[7:00] undo");
    CHECK(match->now().clock(8min) == ClockReading{100s, 120s, true});
    match.play("[9:00] continue");
    CHECK(match->now().clock(9min + 5s) == ClockReading{95s, 120s, false});
    CHECK(match.refusalOf("undo").rule == "11.4");
}

TEST_CASE("At the end only assign, note and undo are open", "[11.4]") {
    TestMatch match{"option gambit off\nhold\nend draw \"rain\""};
    for (const char* line : {"continue", "pass", "end white \"again\"", "house victory first-king", "adjourn \"dusk\""})
        CHECK(say(match.refusalOf(line).why) == "The match is over");
    match.play("assign e2 \"Bran\"", "note \"wet\"", "undo", "undo");
    CHECK(match->prompt() == Prompt::Move);
}

TEST_CASE("An adjournment holds the clocks until the match continues or it is undone", "[12.5]") {
    TestMatch match{"option gambit off\n[0:30] adjourn \"the field is needed\""};
    CHECK(match->now().clock(20h) == ClockReading{90s, 120s, true});
    CHECK(match.refusalOf("adjourn \"twice\"").rule == "12.5");

    SECTION("continued") { match.play("[20:00:00] continue"); }
    SECTION("undone") { match.play("[20:00:00] undo"); }
    CHECK_FALSE(match->now().adjourned);
    CHECK(match->now().clock(20h + 10s) == ClockReading{80s, 120s, false});
}

TEST_CASE("Names compare without regard to case, spacing or Unicode form", "[11.1]") {
    const TestMatch match{
        "option gambit off\nleader black \"Ysolde\"\nfighter a2 \"Þórunn Éira\"\nfighter a7 \"Bran\""};
    CHECK(match.refusalOf("substitute b2 \" þÓRUNN  E\u0301ira\"").rule == "11.1");
    CHECK(match.refusalOf("substitute b2 \"BRAN\"").rule == "11.1");
    CHECK(match.refusalOf("substitute b2 \"YSOLDE\"").rule == "1.3");
    CHECK(say(match.refusalOf("assign b2 \"\u00a0 \"").why) == "A name cannot be blank");
}

TEST_CASE("A match of many changes of fighter is let go of without harm") {
    TestMatch match;
    while (match->play(Entry{action::Assign{square("e2"), "B"}})) continue;
    CHECK(match->actionCount() == 100'000);
    CHECK(say(match.refusalOf("undo").why) == "A record is limited to 100,000 actions");
}
