#include "tests/core/pgn/games.h"
#include "tests/support/catch.h"
#include "tests/support/matchers.h"
#include "tests/support/random_player.h"
#include "tests/support/test_match.h"

using namespace layon;
using namespace layon::test;

TEST_CASE("A match is written with its names, the moves that stand and its public notes", "[pgn]") {
    const TestMatch match{R"(game chess
        id "m1"
        title "The \"Harvest\" game"
        started "2026-09-12T14:05:00+01:00"
        event "Harvest Tourney" place "Fenwick"
        team white "Marsh"
        leader white "Ysolde"
        team black "Weir"
        tag "Odd name" "two\nlines"
        [0:05] move d2 d4
        undo
        move e2 e4
        note "A {bold} start"
        note private "Hurt knee"
        move e7 e5
        end black "White resigns"
    )"};
    CHECK(pgnOf(*match) == R"([Event "The \"Harvest\" game"]
[Site "Fenwick"]
[Date "2026.09.12"]
[Round "?"]
[White "Ysolde"]
[Black "Weir"]
[Result "0-1"]
[LayOnId "m1"]
[Odd_name "two lines"]
[WhiteTeam "Marsh"]

1. e4 {A (bold) start} 1... e5 {White resigns} 0-1

)");
    CHECK_THAT(*pgn::write(*match, record::Audience::Marshal), Catch::Matchers::ContainsSubstring("{Hurt knee}"));
}

TEST_CASE("A mover is named by its file, its rank or both, only as needed", "[pgn]") {
    const auto [from, san] =
        GENERATE(table<std::string, std::string>({{"e4", "Qee1"}, {"h1", "Q1e1"}, {"h4", "Qh4e1"}}));
    const TestMatch match{"game chess\nposition 1k6/8/8/8/4Q2Q/8/8/K6Q\nmove " + from + " e1"};
    CHECK(movetextOf(*match) == "1. " + san + " *");
    CHECK_THAT(pgnOf(*match),
               Catch::Matchers::ContainsSubstring("[FEN \"1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1\"]\n[SetUp \"1\"]"));
}

TEST_CASE("Tags survive the round trip", "[pgn]") {
    const std::string tags = R"([Event "A \\ and a \""]
[Site ""]
[Date "1998.??.??"]
[Round "3.1"]
[White "Müller, Jörg"]
[Black "?"]
[Result "1/2-1/2"]
[ECO "D35"]
[FEN "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 4 31"]
)";
    CHECK_THAT(pgnOf(onlyGameIn(tags + "\n31... dxe3 1/2-1/2")), Catch::Matchers::StartsWith(tags));
}

TEST_CASE("Only standard chess is written", "[pgn]") {
    CHECK_FALSE(pgn::write(*TestMatch{"game corner"}, record::Audience::Public));
}

TEST_CASE("Random games read back as they were played, in lines that PGN allows", "[pgn]") {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        Match match = startMatch({.game = "chess", .id = "random"}).value();
        RandomPlayer{seed}.playOn(match, 160);
        const std::string text = pgnOf(match);
        INFO(text);
        const Match again = onlyGameIn(text);
        CHECK(again.now().game->board() == match.now().game->board());
        CHECK(pgnOf(again) == text);
        for (const std::string_view line : record::splitLines(text)) CHECK(line.size() < 80);
    }
}

TEST_CASE("An exported game is reconciled with the match that it came from", "[pgn]") {
    const TestMatch stored{"game chess\n[0:05] move d2 d4\nundo\n[0:09] move e2 e4\nhold\ncontinue\nmove e7 e5"};
    const auto actionsWith = [&](std::string_view text) -> std::size_t {
        const std::optional<Match> match = pgn::reconcile(*stored, onlyGameIn(text));
        return match ? match->actionCount() : 0;
    };
    CHECK(actionsWith("1. e4 e5") == 6);
    CHECK(actionsWith("1. e4") == 6);
    CHECK(actionsWith("1. e4 e5 2. Nf3 1-0") == 8);
    CHECK(actionsWith("1. e4 c5") == 0);
    CHECK(actionsWith("1. e4 1-0") == 0);
}
