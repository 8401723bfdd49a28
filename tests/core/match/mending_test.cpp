#include "core/match/amendment.h"
#include "core/review/figures.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

namespace layon::test {
namespace {

void play(TestMatch& match, const Amendment& amendment) {
    for (const Action& action : amendment.actions)
        REQUIRE(match->play({action, match->now().at, &action != &amendment.actions.front()}));
}

// "Ibb 0-1, Wren 1-0", for those who fought.
std::string combatsOf(const Match& match) {
    std::string text;
    std::map<std::string, review::Tally> fought;
    for (const review::Fighter& fighter : review::figuresOf(match).fighters)
        if (!fighter.neverFought()) fought[fighter.name] = fighter.tally;
    using enum review::Figure;
    for (const auto& [name, tally] : fought)
        text += (text.empty() ? "" : ", ") + name + ' ' + spell(tally[AttacksWon] + tally[DefencesWon]) + '-' +
                spell(tally[AttacksLost] + tally[DefencesLost]);
    return text;
}

const std::string twoCaptures = R"(option gambit off
position 4k3/p7/3p4/3p4/8/8/P7/3QK3 w
fighter d1 "Odo"
fighter d5 "Ibb"
fighter d6 "Wat"
move d1 d5
layon
round attacker
resume
move a7 a6
move d5 d6
layon
round attacker
resume
)";

}  // namespace

TEST_CASE("A changed entry keeps what can still be played, and only adds to the journal", "[12.7]") {
    TestMatch match{twoCaptures};
    const std::string before = record::write(*match, record::Audience::Marshal);
    const Amendment amendment = amendmentOf(*match, 5, action::Move{square("a7"), square("a5")}).value();
    CHECK(amendment.dropped.empty());
    play(match, amendment);
    CHECK(match.piece("a7").square == square("a5"));
    CHECK(match.piece("d1").square == square("d6"));
    CHECK(record::write(*match, record::Audience::Marshal).starts_with(before));
    CHECK(combatsOf(*match) == "Ibb 0-1, Odo 2-0, Wat 0-1");
}

TEST_CASE("What a changed entry makes impossible is named beforehand", "[12.7]") {
    TestMatch match{twoCaptures};
    const Amendment amendment = amendmentOf(*match, 3, action::Round{Side::Defender}).value();
    CHECK(amendment.dropped == std::vector<std::size_t>{9, 8, 7, 6});
    CHECK(match->actionCount() == 9);
    play(match, amendment);
    CHECK(match.piece("d1").status == Status::Captured);
    CHECK(match.piece("a7").square == square("a6"));
    CHECK(combatsOf(*match) == "Ibb 1-0, Odo 0-1");
}

TEST_CASE("A later move is not played again by another piece", "[12.7]") {
    const TestMatch match{"game chess\nposition 4k3/p7/8/8/8/8/4K3/R6R w\nmove a1 d1\nmove a7 a6\nmove d1 d4"};
    CHECK(amendmentOf(*match, 1, action::Move{square("h1"), square("d1")})->dropped == std::vector<std::size_t>{3});
}

TEST_CASE("The figures follow who really played, from the moment that is named", "[12.8]") {
    TestMatch match{twoCaptures + "end white \"Time\""};
    match.play("played @d1 \"Wren\" after 4");
    CHECK(combatsOf(*match) == "Ibb 0-1, Odo 1-0, Wat 0-1, Wren 1-0");
    match.play("played @d1 \"Edda\" after 0");
    CHECK(combatsOf(*match) == "Edda 1-0, Ibb 0-1, Wat 0-1, Wren 1-0");
    CHECK(combatsOf(*TestMatch{record::write(*match, record::Audience::Public)}) == combatsOf(*match));
    match.play("undo", "undo");
    CHECK(combatsOf(*match) == "Ibb 0-1, Odo 2-0, Wat 0-1");
}

TEST_CASE("A fighter who was never named can be given the loss", "[12.8]") {
    TestMatch match{R"(option gambit off
        option victory first-king
        position 4k3/p7/8/8/8/8/4Q3/4K3 w
        fighter e2 "Odo Marlpit"
        move e2 e8
        layon
        round attacker
        round attacker
        assign e8 "Wren Tollgate"
        assign @e8 "Ibb Nettle")"};
    match.play("played @e2 \"Wren Tollgate\" after 0", "played @e8 \"Ibb Nettle\" after 0");
    CHECK(combatsOf(*match) == "Ibb Nettle 0-1, Wren Tollgate 1-0");
}

}  // namespace layon::test
