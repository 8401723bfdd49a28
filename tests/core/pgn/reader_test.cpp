#include <fstream>
#include <sstream>

#include "tests/core/pgn/games.h"
#include "tests/support/catch.h"
#include "tests/support/matchers.h"
#include "tests/support/random_player.h"

using namespace layon;
using namespace layon::test;
using Catch::Matchers::StartsWith;

namespace {

using Lines = std::vector<std::string>;

std::string sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{"pgn/" + name, std::ios::binary}.rdbuf();
    return text.str();
}

// Each game's moves in the standard form, or its line and why it is refused.
Lines readingOf(std::string_view text) {
    Lines lines;
    for (const pgn::GameRead& game : gamesIn(text))
        lines.push_back(game.match
                            ? movetextOf(*game.match)
                            : std::to_string(game.match.error().line) + ": " + explain(game.match.error().refusal));
    return lines;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

}  // namespace

TEST_CASE("PGN is read as the chess sites write it", "[pgn]") {
    CHECK(readingOf(sample("lichess.pgn")) == Lines{"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                                                    "31... dxe3 32. O-O O-O-O 33. Rf3 e2 34. Kg2 e1=N+ 0-1"});
    CHECK(readingOf(sample("chess-com.pgn")) == Lines{"1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 1/2-1/2"});

    const auto games = gamesIn(sample("lichess.pgn"));
    const Setup& setup = games[0].match->setup();
    CHECK(setup.title == "Rated Blitz game");
    CHECK(setup.teams[Team::Black].name == "fen_otter");
    CHECK(setup.started == "2026-03-05T18:04:11Z");
    CHECK(games[0].match->view().outcome->ending == Ending::Checkmate);
    CHECK(games[1].match->view().outcome == Outcome{Team::Black, Ending::Declared, "Time forfeit"});
    CHECK(games[1].line == 21);
    CHECK(games[0].done < games[1].done);
    CHECK(games[1].done == 1);
}

TEST_CASE("PGN is read as people write it", "[pgn]") {
    CHECK(readingOf(sample("people.pgn")) ==
          Lines{"1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. d4 exd4 6. e5 d5 7. exd6 O-O 8. dxc7 Re8 9. cxd8=Q Nxd8 "
                "1/2-1/2",
                "1. f3 e5 2. g4 Qh4# 0-1", "1. e4 c5 2. Nf3 *",
                "1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 Nc6 5. bxa8=Q Qxa8 1-0"});
    const Setup setup = gamesIn(sample("people.pgn")).back().match->setup();
    CHECK(setup.teams[Team::White].name == "Wat");
    CHECK(setup.teams[Team::Black].name == "Ysolde \"the Patient\"");
}

TEST_CASE("A refused game is named by its line and spoils no other, with any line ending", "[pgn]") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    std::string text;
    for (const char sign : sample("mixed.pgn")) text += sign == '\n' ? ending : std::string{sign};
    CHECK(readingOf(text) == Lines{"1. e4 e5 *", "8: White cannot play Ke3. No such piece can reach e3. See rule C.1",
                                   "11: The variant “Crazyhouse” cannot be read: PGN is for standard chess only",
                                   "17: The comment that starts here is never closed with }", "1. d4 d5 0-1"});
}

TEST_CASE("What cannot be read for certain is refused", "[pgn]") {
    const auto [text, words] = GENERATE(table<std::string, std::string>({
        {"1. Nf3 a6 2. d3 a5 3. Nd2", "1: White cannot play Nd2. It could be the piece on"},
        {"1. e4 e5 2. Sf3", "1: “Sf3” is not a move"},
        {"1. e4 e5 2. Кf3", "1: “Кf3” is not a move"},
        {"1. e4 -- 2. d4", "1: “--” is not a move"},
        {"1. e4 d5 2. d5", "1: White cannot play d5"},
        {"1. e4 e5 2. O-O", "1: White cannot play O-O. Castling needs"},
        {"1. f3 e5 2. g4 Qh4#\n3. a3", "2: The move a3 comes after the game has ended"},
        {"[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]\n1. a8", "2: White cannot play a8. The move must name"},
        {"[Event \"x\"]\n[FEN \"8/8 w\"]\n1. e4", "2: A position needs 8 ranks"},
        {"[Result \"0-1\"]\n1. e4 1-0", "2: The moves end in 1-0, but the Result tag says 0-1"},
        {"[Event \"cut\n1. e4", "1: A tag is written"},
        {"[LayOnId \"a b\"]\n1. e4", "1: An id is"},
        {"1. e4\n(1. d4 d5 1-0", "2: The variation that starts here is never closed"},
        {"1. e4 ) e5", "1: This ) closes no variation"},
        {"[White \"" + std::string(201, 'w') + "\"]\n1. e4", "1: A name or title is limited to 200"},
    }));
    INFO(text);
    const Lines reading = readingOf(text);
    REQUIRE(reading.size() == 1);
    CHECK_THAT(reading[0], StartsWith(words));
}

TEST_CASE("A pinned piece makes no move ambiguous", "[pgn]") {
    CHECK(readingOf("1. e4 e6 2. d4 Bb4+ 3. Nc3 a6 4. Ne2") == Lines{"1. e4 e6 2. d4 Bb4+ 3. Nc3 a6 4. Ne2 *"});
}

TEST_CASE("Games are told apart without results, moves or blank lines", "[pgn]") {
    CHECK(readingOf("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4") == Lines{"1. e4 *", "1. d4 *"});
    CHECK(readingOf("[Event \"a\"]\n[Result \"1-0\"]\n\n[Event \"b\"]\n\n1. d4") == Lines{"1-0", "1. d4 *"});
    CHECK(readingOf("1. e4 e5\n1. d4 d5 1 - 0 1. c4") == Lines{"1. e4 e5 *", "1. d4 d5 1-0", "1. c4 *"});
    CHECK(readingOf("[Event \"a\"]\n\n[Site \"C:\\\"]\n\n1. e4 {see\n[Event \"b\"]\n} e5") == Lines{"1. e4 e5 *"});
}

TEST_CASE("Variations nest 200 deep and no deeper", "[pgn]") {
    const auto nested = [](int depth) { return "1. e4 " + repeated("(1. d4 ", depth) + repeated(")", depth) + " e5"; };
    CHECK(readingOf(nested(200)) == Lines{"1. e4 e5 *"});
    CHECK(readingOf(nested(201)) == Lines{"1: Variations may nest at most 200 deep"});
    CHECK(readingOf(nested(5000) + "\n[Event \"Next\"]\n1. d4") ==
          Lines{"1: Variations may nest at most 200 deep", "1. d4 *"});
}

TEST_CASE("A game's id depends on the game, and two alike in one file are two", "[pgn]") {
    const auto idOf = [](std::string_view text) { return onlyGameIn(text).setup().id; };
    CHECK(idOf("[White \"Wat\"]\n1. e4 e5 *") == idOf("[White \"Wat\"]\r\n\r\n1.e4! {best} e5"));
    CHECK(idOf("1. e4 e5") != idOf("1. e4 e6"));
    CHECK(idOf("[White \"Wat\"]\n1. e4") != idOf("[Black \"Wat\"]\n1. e4"));
    const auto twins = gamesIn("1. e4 * 1. e4 *");
    CHECK(twins[0].match->setup().id != twins[1].match->setup().id);
}

TEST_CASE("PGN is told from a record", "[pgn]") {
    for (const char* name : {"lichess.pgn", "chess-com.pgn", "chessbase.pgn", "people.pgn"})
        CHECK(pgn::looksLikePgn(sample(name)));
    for (const char* text : {"e4 e5", "Game 1\n1. e4", "{ hold\nundo }\n1. e4", "A quick one: 1. f3 e5"})
        CHECK(pgn::looksLikePgn(text));
    for (const char* text : {"layon 1\n1. e4", "# 1. e4 opens\ngame chess", "[0:40] move e2 e4", "gambit e2",
                             "nonsense", "title \"Round 1. e4\"", "game chess # 1. e4", ""})
        CHECK_FALSE(pgn::looksLikePgn(text));
}

TEST_CASE("Damaged PGN is read or refused, and whatever is read can be written", "[pgn]") {
    RandomPlayer chance{7};
    const std::string whole = sample("people.pgn") + sample("lichess.pgn");
    for (int round = 0; round < 300; ++round) {
        std::string text = whole.substr(0, 1 + chance.below(whole.size()));
        for (int damage = 0; damage < 4; ++damage)
            text[chance.below(text.size())] = chance.anyOf(std::string_view{"{}()[]\"\\;$.-01\n\xE2"});
        INFO(text);
        static_cast<void>(pgn::read(text, [](const pgn::GameRead& game) {
            if (game.match) CHECK(pgnOf(onlyGameIn(pgnOf(*game.match))) == pgnOf(*game.match));
            return true;
        }));
    }
}
