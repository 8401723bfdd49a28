#include "core/review/perft.h"

#include "tests/support/catch.h"
#include "tests/support/test_match.h"

using namespace layon;

namespace {

struct Row {
    std::string record;
    std::vector<std::uint64_t> counts;  // From depth 1.
};

void checkCounts(const Row& row) {
    INFO(row.record);
    const test::TestMatch match{row.record};
    int depth = 0;
    for (const std::uint64_t count : row.counts) CHECK(perft(match->now(), ++depth) == count);
}

}  // namespace

TEST_CASE("Each table game has the rulebook's move counts", "[table][perft]") {
    checkCounts(GENERATE(values<Row>({
        {"game chess", {20, 400, 8902, 197281}},
        {"game corner", {14, 184, 2866, 42972}},
        {"game corner\noption double-step off", {8, 64, 724, 8138}},
        {"game no-rooks", {22, 478, 11535, 274560}},
        {"game transport\nportal c3\nportal f6\nportal a4\nportal h5\nportal d4\nportal e5", {20, 381, 8666, 188925}},
        {"game reality", {24, 556, 21810, 849229}},
        {"game tri-and-go", {42, 1764, 85428, 4150098}},
        {"game rpg", {44, 1936, 82858, 3539514}},
    })));
}

// Positions 2 to 6 of the Chess Programming Wiki's "Perft Results", and the mirror of the fourth.
TEST_CASE("Chess has the published counts for the well-known positions", "[table][perft]") {
    const Row row = GENERATE(values<Row>({
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", {48, 2039, 97862}},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", {14, 191, 2812, 43238}},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", {6, 264, 9467}},
        {"r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1", {6, 264, 9467}},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379}},
        {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", {46, 2079, 89890}},
    }));
    checkCounts({"game chess\nposition " + row.record, row.counts});
}
