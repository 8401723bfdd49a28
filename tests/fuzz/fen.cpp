#include "core/board/position.h"
#include "core/catalog/catalog.h"
#include "tests/fuzz/match_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string_view fen = textOf(bytes, size);
    const Result<Position> position = readFen(fen, chessArray);
    if (!position) {
        insistOnCause(position.error());
        return 0;
    }
    const std::string placement = writePlacement(position->board);
    const Result<Position> again = readFen(placement, chessArray);
    insist(again && writePlacement(again->board) == placement, "a written position reads back", placement);

    // However odd a position is, a game either refuses it or can be played from it.
    for (const GameInfo& game : games()) {
        Result<Match> match = startMatch({.game = spell(game.name), .position = std::string{fen}});
        if (!match) {
            insistOnCause(match.error());
            continue;
        }
        for (int played = 0; played < 2 && match->prompt() != Prompt::Over; ++played) {
            const Actions listed = match->listedActions();
            insist(!listed.empty(), "an unfinished match has an action", game.name);
            insist(match->play({listed[size % listed.size()]}).has_value(), "a listed action is accepted", game.name);
        }
        insistOnRecord(*match);
    }
    return 0;
}
