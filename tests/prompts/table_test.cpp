#include "core/prompts/table.h"

#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;
using namespace std::chrono_literals;

namespace {

std::string movesOf(std::string_view record) {
    std::string text;
    for (const auto& [number, moves] : prompts::moveListOf(*test::TestMatch{record}))
        text += spell(number) + ". " + moves[Team::White] + ' ' + moves[Team::Black] + ' ';
    return text;
}

}  // namespace

TEST_CASE("The move list numbers the turns that stand, in each game's notation") {
    CHECK(movesOf("game chess\nmove e2 e4\nmove e7 e5\nundo\nmove d7 d5\nmove f1 b5") == "1. e4 d5 2. Bb5+  ");
    CHECK(movesOf("game rpg\noption first black\nmove g8 f6\nmove e2 e4\nmove f6 e4") ==
          "1. … Ng8–f6 2. e2–e4 Nf6×e4 ");
    CHECK(movesOf("game tri-and-go\nmove a1 a3") == "1. a1–a3  ");
    CHECK(movesOf("game reality\nmove c1 d3\nmove e7 e6\ncall a1 d4") == "1. Nd3 e6 2. call a1–d4  ");
}

TEST_CASE("The chess clock starts with the second turn, earns its increment, and stands still in a hold") {
    test::TestMatch match{"game chess\noption clock-minutes 1\noption increment-seconds 2\n[5:00] move e2 e4"};
    const auto left = [&](Team team, Millis now) { return match->now().ownClock(team, now)->remaining; };
    CHECK(left(Team::White, 310s) == 62s);
    CHECK(left(Team::Black, 310s) == 50s);
    match.play("[5:10] move e7 e5", "[5:15] hold", "[9:15] continue");
    CHECK(left(Team::Black, 560s) == 52s);
    CHECK(left(Team::White, 560s) == 52s);
    CHECK_FALSE(prompts::lossOnTime(*match, 611s));
    CHECK(prompts::lossOnTime(*match, 612s)->winner == Team::Black);

    match.play("[9:20] undo");
    CHECK(left(Team::Black, 560s) == 50s);
    CHECK(left(Team::White, 560s) == 62s);
}

TEST_CASE("A lone King does not win on time") {
    const test::TestMatch match{"game chess\noption clock-minutes 1\nposition 4k3/8/8/8/8/8/8/R3K3 b\nmove e8 e7"};
    CHECK_FALSE(prompts::lossOnTime(*match, 61s)->winner);
}

TEST_CASE("Taking back goes past the computer's answer") {
    CHECK_FALSE(prompts::beforeOwnTurn(*test::TestMatch{"game chess\nmove e2 e4 by computer"}));
    CHECK(prompts::beforeOwnTurn(
              *test::TestMatch{"game chess\nmove e2 e4 by computer\nmove e7 e5\nmove d1 h5 by computer"}) == 1);
}
