#include "core/review/perft.h"

namespace layon {
namespace {

std::uint64_t countFrom(const Game& game, int depth) {
    const Actions actions = game.listedActions();
    if (depth == 1) return actions.size();
    std::uint64_t count = 0;
    Events events;
    for (const Action& action : actions) {
        const std::unique_ptr<Game> next = game.clone();
        events.clear();
        if (next->play(action, events)) count += countFrom(*next, depth - 1);
    }
    return count;
}

}  // namespace

std::uint64_t perft(const Moment& moment, int depth) {
    if (depth <= 0) return 1;
    return moment.prompt() == Prompt::Over ? 0 : countFrom(*moment.game, depth);
}

}  // namespace layon
