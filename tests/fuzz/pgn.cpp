#include "core/pgn/pgn.h"

#include "tests/fuzz/match_promises.h"

using namespace layon;
using namespace layon::test;

namespace {

void insistOnExport(const Match& match) {
    const Result<std::string> text = pgn::write(match, record::Audience::Marshal);
    insist(text.has_value(), "a game that was read can be written");
    int gamesRead = 0;
    const Checked read = pgn::read(*text, [&](const pgn::GameRead& game) {
        ++gamesRead;
        if (!game.match) insist(false, "a written game reads back", *text + explain(game.match.error().refusal));
        const std::optional<Match> known = pgn::reconcile(match, *game.match);
        insist(known && known->actionCount() == match.actionCount(), "a written game is the same game", *text);
        return true;
    });
    insist(read && gamesRead == 1, "a written game is one game", *text);
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::string_view text = textOf(bytes, size);
    std::ignore = pgn::looksLikePgn(text);
    if (!isUtf8(text)) return 0;  // The reader is given decoded text.

    const Checked read = pgn::read(text, [](const pgn::GameRead& game) {
        if (game.match) {
            insistOnRecord(*game.match);
            insistOnExport(*game.match);
        } else {
            insistOnCause(game.match.error().refusal);
        }
        return true;
    });
    if (!read) insistOnCause(read.error());
    return 0;
}
