#include "core/sca/homecoming.h"

#include "core/sca/combat.h"
#include "core/sca/fates.h"

namespace layon::sca {
namespace {

// Onto the square if it is empty; otherwise into a combat for it.
void goTo(State& state, Home piece, Square square, Events& events) {
    if (const Piece* occupant = state.board.at(square))
        return beginCombat(state, CombatKind::Position, piece, occupant->home, square, events);
    events.emplace_back(event::Returned{state.board[piece], square});
    standOn(state, piece, square);
    state.answered();
}

}  // namespace

bool hasEmptyHomeSquare(const State& state, Team team) {
    for (std::size_t index = 0; index < Square::count; ++index)
        if (state.camps[team].homeSquares[index] && state.board.isEmpty(Square::atIndex(index))) return true;
    return false;
}

void bringNextHome(State& state, Events& events) {
    const Piece piece = state.board[state.returning.front()];
    state.returning.erase(state.returning.begin());
    const Piece* occupant = state.board.at(piece.home.square);
    if (occupant && (piece.kind == Kind::Queen || occupant->team == piece.team))
        return state.ask(Prompt::Square, piece.home);
    goTo(state, piece.home, piece.home.square, events);
}

Checked check(const State& state, const action::PickSquare& action) {
    if (Checked open = onlyAt(state, {Prompt::Square}, Rule{"5.4"}); !open) return open;
    const Piece& piece = state.board[*state.subject];
    const bool isQueen = piece.kind == Kind::Queen;
    const Rule rule{isQueen ? "8.5" : "5.4"};
    if (action.square == piece.home.square && !isQueen) return {};
    if (!state.camps[piece.team].homeSquares[action.square.index()])
        return refuse("%1 is not one of this team's home squares", rule, action.square);
    if (!state.board.isEmpty(action.square)) return refuse("%1 is not empty", rule, action.square);
    if (piece.kind == Kind::Pawn && action.square.rank() == farRank(piece.team))
        return refuse("A pawn cannot step aside onto its far rank", rule);
    return {};
}

void apply(State& state, const action::PickSquare& action, Events& events) {
    const Home piece = *state.subject;
    if (action.square != piece.square) state.board.setMoved(piece);
    goTo(state, piece, action.square, events);
}

}  // namespace layon::sca
