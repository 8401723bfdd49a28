#include "core/sca/marshal.h"

#include "core/sca/combat.h"
#include "core/sca/fates.h"

namespace layon::sca {

Checked check(const State& state, const action::Substitute& action) {
    const Result<Piece> piece =
        pieceAt(state, {Prompt::Move, Prompt::Clear, Prompt::Fight}, action.piece, Rule{"11.1"});
    if (!piece) return refusalOf(piece);
    if (state.camps[piece->team].substitutions >= state.rules.substitutions)
        return refuse("That team has no substitution left", Rule{"11.1"});
    return {};
}

void apply(State& state, const action::Substitute& action, Events& /*events*/) {
    ++state.camps[state.board.at(action.piece)->team].substitutions;
}

Checked check(const State& state, const action::Remove& action) {
    return pieceAt(state, {Prompt::Move, Prompt::Clear, Prompt::Fight, Prompt::Return}, action.piece, Rule{"11.2"})
        .map([](const Piece&) {});
}

void apply(State& state, const action::Remove& action, Events& events) {
    const Piece piece = *state.board.at(action.piece);
    if (state.isCombatant(piece) && !state.combat->winner)
        return removeCombatant(state, piece.home, action.reason, events);
    kill(state, piece.home, event::Cause::Removed, std::nullopt, events, action.reason);
    if (state.prompt == Prompt::Move) state.answered();  // Any other prompt goes on, with its clock.
}

Checked check(const State& state, const action::Place& action) {
    if (Checked open = onlyAt(state, {Prompt::Move}, Rule{"11.2"}); !open) return open;
    const Result<Piece> piece = pieceNamed(state.board, action.piece, Rule{"11.2"});
    if (!piece) return refusalOf(piece);
    if (piece->kind == Kind::King && piece->status == Status::Killed)
        return refuse("A killed King cannot be placed", Rule{"11.2"});
    if (!state.board.isEmpty(action.to)) return refuse("%1 is not empty", Rule{"11.2"}, action.to);
    if (piece->kind == Kind::Pawn && action.to.rank() == farRank(piece->team))
        return refuse("A pawn cannot be placed on its far rank", Rule{"11.2"});
    return {};
}

void apply(State& state, const action::Place& action, Events& events) {
    const Who piece = *pieceNamed(state.board, action.piece);
    events.emplace_back(event::Placed{piece, action.to, action.reason});
    if (piece.status != Status::Absent || action.to != piece.home.square) state.board.setMoved(piece.home);
    standOn(state, piece.home, action.to);
    state.answered();
}

}  // namespace layon::sca
