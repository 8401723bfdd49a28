#include "core/engine/search.h"

#include <set>

#include "core/drill/course.h"
#include "tests/support/catch.h"
#include "tests/support/invented_matches.h"
#include "tests/support/random_player.h"
#include "tests/support/test_match.h"

using namespace layon;
using test::TestMatch;

namespace {

std::string bestIn(std::string_view record, const engine::Effort& effort = engine::effortAt(4, 1)) {
    return spell(*engine::search(*TestMatch{record}->now().game, effort).best);
}

}  // namespace

TEST_CASE("At every prompt each choice is a listed action, and the search keeps to its nodes and repeats") {
    std::set<Prompt> prompts;
    const auto examine = [&](const Match& match) {
        const Game& now = *match.now().game;
        INFO(record::write(match, record::Audience::Public));
        std::set<std::string> listed;
        for (const Action& action : now.listedActions()) listed.insert(spell(action));
        const Choices choices = now.choices();
        REQUIRE_FALSE(choices.empty());
        REQUIRE(std::ranges::all_of(choices, [&](const Choice& each) { return listed.contains(spell(each.action)); }));
        if (!prompts.insert(now.prompt()).second && match.actionCount() % 25 != 0) return;

        const engine::Effort effort = engine::effortAt(1, match.actionCount());
        const engine::Finding found = engine::search(now, effort);
        REQUIRE(found.nodes <= effort.nodes);
        REQUIRE(found.best.has_value() == (now.decider().is == Decider::Is::Team));
        if (!found.best) return;
        REQUIRE(listed.contains(spell(*found.best)));
        REQUIRE(spell(*engine::search(now, effort).best) == spell(*found.best));
    };

    for (const GameInfo& game : games()) {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            test::RandomPlayer player{seed};
            for (Match match = *Match::start(game, player.setupFor(game));
                 match.prompt() != Prompt::Over && match.actionCount() < 100;
                 player.playOn(match, match.actionCount() + 1))
                examine(match);
        }
    }
    for (Match match = *startMatch({});
         const std::optional<Action> next = drill::nextOnField(match, drill::firstLesson);) {
        examine(match);
        REQUIRE(match.play({*next}));
    }
    CHECK(prompts.size() == spellings(Prompt{}).size() - 1);
}

TEST_CASE("The search finds a mate, wins material, and does not give stalemate") {
    CHECK(bestIn("game chess\nposition 6k1/5ppp/8/8/8/8/8/R3K3 w") == "move a1 a8");
    CHECK(bestIn("game chess\nposition kbK5/pp6/1P6/8/8/8/8/R7 w") == "move a1 a6");
    CHECK(bestIn("game chess\nposition q3k3/8/8/3N4/8/8/4P3/4K3 w") == "move d5 c7");
    CHECK(bestIn("game chess\nposition 8/5P1k/5K2/8/8/8/8/8 w") == "move f7 f8 rook");
    CHECK(bestIn("game rpg\nposition 4k3/8/8/8/8/8/8/K3Q3 w") == "move e1 e8");
}

TEST_CASE("A round is even unless the search is given other odds") {
    const TestMatch match{
        "option gambit off\noption victory first-king\nposition 4k3/p7/8/8/8/8/P7/4K3 w\nfinal-combat \"Now\""};
    const Game& game = *match->now().game;
    engine::Effort effort{.nodes = 500};
    CHECK(engine::search(game, effort).lead == 0);

    // Three rounds in four, in a best of three: 27 matches in 32.
    effort.odds.strengths[test::home("e1")] = 3;
    CHECK(std::abs(engine::chanceOf(engine::search(game, effort).lead, game.clearLead()) - 27.0 / 32) < 0.003);
}

TEST_CASE("Each prompt is put to the team that it belongs to") {
    const auto deciderIn = [](const std::string& record) { return TestMatch{record}->now().game->decider(); };
    CHECK(deciderIn("gambit e2").isTeam(Team::Black));
    CHECK(deciderIn("gambit e2\ngambit d7").is == Decider::Is::Chance);
    CHECK(deciderIn("gambit e2\ngambit d7\nround defender").isTeam(Team::Black));
    CHECK(deciderIn("option gambit off\nmove e2 e4\nmove d7 d5\nmove e4 d5").is == Decider::Is::Marshal);
    CHECK(deciderIn("game transport\nportal a3").isTeam(Team::Black));
    CHECK(deciderIn("game rpg\nposition 4k3/3pn3/8/8/8/8/8/K3R3 w\nmove e1 e7").isTeam(Team::Black));
}

TEST_CASE("A search that is stopped does no more, and still has an answer") {
    engine::Effort effort = engine::effortAt(5, 1);
    int asked = 0;
    effort.isStopped = [&] { return ++asked > 2; };
    const engine::Finding found = engine::search(*TestMatch{"game chess"}->now().game, effort);
    CHECK(found.nodes < 3000);
    CHECK(found.best);
}

TEST_CASE("In every game a simulation ends, marks the computer's actions, and reads back") {
    for (const GameInfo& game : games()) {
        INFO(game.name);
        Match match = *Match::start(game, {.game = spell(game.name)});
        const engine::Simulation simulation{{{engine::computerAt(1, 1), test::atRandom(1)}},
                                            engine::paceOf(match, *match.now().options)};
        REQUIRE(playToTheEnd(match, simulation));
        REQUIRE(match.prompt() == Prompt::Over);

        const std::string text = record::write(match, record::Audience::Public);
        const TestMatch read{text};
        CHECK(record::write(*read, record::Audience::Public) == text);
        for (std::size_t step = 1; step < read->actionCount(); ++step) {
            const Action& action = read->steps()[step].entry.action;
            if (std::holds_alternative<action::FinalCombat>(action)) continue;
            REQUIRE(action.byComputer == read->steps()[step - 1].after.game->decider().isTeam(Team::White));
        }
    }
    CHECK_FALSE(record::readAction("move e2 e4 by hand"));
}
