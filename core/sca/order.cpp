#include "core/sca/order.h"

#include "core/sca/homecoming.h"
#include "core/sca/moving.h"
#include "core/sca/passage.h"
#include "core/sca/succession.h"
#include "core/sca/victory.h"

namespace layon::sca {
namespace {

void awaitMove(State& state, Events& events) {
    if (state.turnIsSpent) {
        state.turn = other(state.turn);
        state.turnIsSpent = false;
        state.turnIsNew = true;
    }
    if (onlyKingsStand(state)) return beginFinalCombat(state, events);  // 9.7
    if (state.turnIsNew) events.emplace_back(event::TurnBegan{state.turn, ++state.turnNumber});
    state.turnIsNew = false;
    state.ask(Prompt::Move);
}

// The first of these that applies.
void doNext(State& state, Events& events) {
    // 10.1
    if (const Piece* pawn = pawnToPromote(state)) return state.ask(Prompt::Promote, pawn->home);
    if (!state.rogues.empty()) return state.ask(Prompt::Rogue, state.rogues.front());
    if (state.combat) return state.ask(Prompt::Return);
    // 10.2
    if (!state.fallenKings.empty()) return succeed(state, events);
    if (!state.returning.empty()) return bringNextHome(state, events);
    if (state.route) return walkRoute(state, events);
    awaitMove(state, events);
}

}  // namespace

void advance(State& state, Events& events) {
    judgeKinglessTeams(state, events);
    while (!state.prompt) {
        doNext(state, events);
        judgeKinglessTeams(state, events);
    }
}

}  // namespace layon::sca
