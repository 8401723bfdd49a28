#include "core/sca/victory.h"

#include <algorithm>

#include "core/sca/combat.h"

namespace layon::sca {
namespace {

std::optional<Ending> defeatOf(const State& state, Team kingless) {
    if (state.rules.victory == Victory::FirstKing) return Ending::FirstKing;
    if (state.rules.victory == Victory::LoneKing && state.board.countStanding(kingless) == 0) return Ending::LoneKing;
    if (onlyKingsStand(state)) return Ending::NoHeir;
    return std::nullopt;
}

}  // namespace

bool onlyKingsStand(const State& state) {
    return std::ranges::all_of(state.board.pieces(),
                               [](const Piece& piece) { return !piece.onBoard() || piece.kind == Kind::King; });
}

void beginFinalCombat(State& state, Events& events) {
    const Home attacker = state.board.standing(state.turn, Kind::King)->home;
    const Home defender = state.board.standing(other(state.turn), Kind::King)->home;
    beginCombat(state, CombatKind::Final, attacker, defender, std::nullopt, events);
}

void judgeKinglessTeams(State& state, Events& events) {
    if (state.outcome) return;
    for (const Home king : state.fallenKings) {
        const Team team = state.board[king].team;
        if (const std::optional<Ending> ending = defeatOf(state, team))
            return state.finish(other(team), *ending, events);
    }
}

Checked check(const State& state, const action::FinalCombat&) { return onlyAt(state, {Prompt::Move}, Rule{"12.4"}); }

void apply(State& state, const action::FinalCombat& action, Events& events) {
    events.emplace_back(event::FinalCombatCalled{action.reason});
    beginFinalCombat(state, events);
    if (action.clearsField) state.ask(Prompt::Clear);  // 4.8
}

}  // namespace layon::sca
