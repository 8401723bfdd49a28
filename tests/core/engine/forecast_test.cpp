#include "core/engine/forecast.h"

#include "core/review/chances.h"
#include "core/review/timeline.h"
#include "tests/support/catch.h"
#include "tests/support/invented_matches.h"
#include "tests/support/test_match.h"

using namespace layon;
using engine::Stage;
using test::TestMatch;

namespace {

const engine::Trials few{.nodes = 5000};

double secondsOf(const TestMatch& match, Stage stage) {
    return engine::paceOf(*match, *match->now().options)[stage].seconds;
}

}  // namespace

TEST_CASE("The pace starts from the default, and moves towards the match's own") {
    TestMatch match{"option gambit off"};
    CHECK(secondsOf(match, Stage::Move) == 60);
    match.play("move a2 a3");
    CHECK(secondsOf(match, Stage::Move) == 60);

    // The default counts for three, and the hold for nothing.
    match.play("[0:10] hold", "[30:10] continue", "[30:20] move a7 a6");
    CHECK(secondsOf(match, Stage::Move) == (3 * 60 + 20) / 4.0);
    CHECK(secondsOf(match, Stage::Round) == 35);

    match.play("house move-seconds 20");
    CHECK(secondsOf(match, Stage::Move) == 14);
}

TEST_CASE("A forecast repeats, is in order, and is shorter by each shortcut") {
    const TestMatch match{"option gambit off"};
    const engine::Forecast forecast = engine::forecast(*match, few);
    CHECK(forecast.middle == engine::forecast(*match, few).middle);
    CHECK(forecast.middle != engine::forecast(*match, {.seed = 1, .nodes = few.nodes}).middle);
    CHECK((0 < forecast.soonest && forecast.soonest < forecast.middle && forecast.middle < forecast.latest));
    CHECK(std::abs(forecast.white + forecast.black + forecast.draw - 1) < 1e-9);

    std::vector<std::string> lines;
    for (const Action& shortcut : engine::shortcutsOf(*match, "Time")) {
        lines.push_back(spell(shortcut));
        CHECK(engine::forecastAfter(*match, shortcut, few)->middle <= forecast.middle);
    }
    CHECK(lines == std::vector<std::string>{"house victory lone-king", "house victory first-king",
                                            "house move-seconds 60", "clear-for-final \"Time\""});
    CHECK(engine::forecastAfter(*match, action::FinalCombat{"Time", true}, few)->latest < 5 * 60);
}

TEST_CASE("A forecast knows a match that is over, and one that is nearly won") {
    const engine::Forecast over = engine::forecast(*TestMatch{"end black \"Rain\""}, few);
    CHECK((over.latest == 0 && over.black == 1));
    const engine::Forecast nearly =
        engine::forecast(*TestMatch{"option gambit off\nfinal-combat \"Time\"\nround attacker"}, few);
    CHECK(std::abs(nearly.white - 0.75) < 0.05);
}

// `./run bench forecast` has the full count, and the target.
TEST_CASE("The range holds the end of most invented matches, and not of all") {
    const test::Coverage coverage = test::coverageOfForecasts(12, few);
    CHECK(coverage.atStart + coverage.halfWay > 120);
    CHECK(coverage.atStart + coverage.halfWay < 199);
}

TEST_CASE("Review finds the move that lost a table game, and a better one") {
    const TestMatch match{
        "game chess\nmove e2 e4\nmove e7 e5\nmove f1 c4\nmove b8 c6\nmove d1 h5\nnote \"Hm\"\nmove g8 f6\nmove h5 f7"};
    const review::Chances chances = review::chancesOf(*match);
    REQUIRE(chances.white.size() == review::chart(*match).size());
    CHECK(std::abs(chances.white.front() - 0.5) < 0.1);
    CHECK(chances.white.back() == 1);
    REQUIRE(chances.swings.size() == 1);
    CHECK(spell(match->steps()[chances.swings[0].step].entry.action) == "move g8 f6");
    CHECK_THAT(chances.swings[0].better, Catch::Matchers::Matches("move (g7 g6|d8 e7|d8 f6|g8 h6)"));
}

TEST_CASE("In SCA chess review marks where a match turned, and suggests nothing") {
    const Match match = test::inventedMatch(2);
    const review::Chances chances = review::chancesOf(match);
    CHECK(chances.white.back() == (match.view().outcome->winner == Team::White ? 1 : 0));
    REQUIRE_FALSE(chances.swings.empty());
    for (const review::Swing& swing : chances.swings) {
        CHECK(swing.better.empty());
        CHECK(std::abs(chances.white[swing.turn] - chances.white[swing.turn - 1]) >= 0.1);
    }
}
