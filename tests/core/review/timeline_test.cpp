#include "core/review/timeline.h"

#include <algorithm>

#include "core/review/headline.h"
#include "core/review/rules.h"
#include "tests/support/catch.h"
#include "tests/support/random_player.h"
#include "tests/support/worked_match.h"

namespace layon::review {
namespace {

using record::Audience;
using test::TestMatch;
using Lines = std::vector<std::string>;
using Rules = std::vector<std::string_view>;

std::size_t stepAt(const Match& match, int minutes, int seconds) {
    const Millis at = std::chrono::minutes{minutes} + std::chrono::seconds{seconds};
    const auto found = std::ranges::find_if(match.steps(), [&](const Step& step) { return step.entry.at == at; });
    REQUIRE(found != match.steps().end());
    return static_cast<std::size_t>(found - match.steps().begin());
}

TEST_CASE("The turning points of the worked match", "[review]") {
    const TestMatch match{test::workedRecord()};
    Lines titles;
    for (const Happening& each : timeline(*match, false))
        if (each.weight == Weight::TurningPoint)
            titles.push_back(spell(each.turnNumber) + ' ' + headline(*match, each.step, Audience::Public).title);
    CHECK(titles == Lines{"12 The Queen is ransomed", "16 Heronmere’s King falls", "16 The Gambit is crowned",
                          "17 Ravensgard wins"});
    CHECK(headline(*match, stepAt(*match, 6, 20), Audience::Public).detail == "Berengar kills Godric, 1–1");
}

TEST_CASE("Undone entries are shown only on request", "[review]") {
    const TestMatch match{test::workedRecord()};
    CHECK(timeline(*match, false).size() == match->steps().size() - 2);
    const std::vector<Happening> all = timeline(*match, true);
    CHECK(all[stepAt(*match, 2, 20)].isUndone);
    CHECK(all[stepAt(*match, 2, 25)].isCorrection);
}

TEST_CASE("A note made at a moment since undone shows the moment that stands", "[review]") {
    TestMatch match{"option gambit off"};
    match.play("move e2 e4", "move e7 e5", "note \"hm\"", "undo");
    CHECK(standingStep(*match, 3) == 1);
    CHECK(timeline(*match, false).back().turnNumber == 2);
}

TEST_CASE("A ruling gives the rules behind it", "[review]") {
    const TestMatch match{test::workedRecord()};
    CHECK(rulesBehind(*match, stepAt(*match, 13, 40)) == Rules{"4.4", "4.5", "5.1", "4.6"});
    CHECK(rulesBehind(*match, stepAt(*match, 17, 20)) == Rules{"5.3"});
    CHECK(rulesBehind(*match, stepAt(*match, 20, 20)) == Rules{"4.7", "9.3"});
}

TEST_CASE("A table game's move and promotion cite that game's rules", "[review]") {
    const TestMatch match{"game no-rooks\nposition 8/P7/8/8/8/7k/8/K7 w\nmove a7 a8 rook"};
    CHECK(rulesBehind(*match, 1) == Rules{"W.1", "W.2"});
}

TEST_CASE("Only the marshal's headline has a private note", "[review]") {
    const TestMatch match{test::workedRecord()};
    const std::size_t note = stepAt(*match, 7, 30);
    CHECK(headline(*match, note, Audience::Marshal).detail.find("strap") != std::string::npos);
    CHECK(headline(*match, note, Audience::Public).detail.find("strap") == std::string::npos);
}

TEST_CASE("The chart has the pieces standing at the end of each turn", "[review]") {
    std::string white;
    std::string black;
    for (const ChartPoint& point : chart(*TestMatch{test::workedRecord()})) {
        white += spell(point.standing[Team::White]) + ' ';
        black += spell(point.standing[Team::Black]) + ' ';
    }
    CHECK(white == "9 9 8 7 7 7 7 7 7 7 6 5 6 7 7 7 6 6 ");
    CHECK(black == "10 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 ");
}

TEST_CASE("Every step of any game has a headline", "[review]") {
    for (const GameInfo& game : games()) {
        test::RandomPlayer player{7};
        Match match = startMatch(player.setupFor(game)).value();
        while (match.prompt() != Prompt::Over && match.actionCount() < 200) {
            player.playOn(match, match.actionCount() + 3);
            std::ignore = match.play({player.openAction(match), player.laterTime(match)});
        }
        for (const Happening& each : timeline(match, true))
            CHECK_FALSE(headline(match, each.step, Audience::Marshal).title.empty());
        CHECK(chart(match).back().step == standingStep(match, match.actionCount()));
    }
}

}  // namespace
}  // namespace layon::review
