#include "core/sca/fates.h"

#include <algorithm>

namespace layon::sca {
namespace {

void leavePrison(State& state, Home piece) {
    std::erase_if(state.prisoners, [&](const Prisoner& prisoner) { return prisoner.piece == piece; });
}

}  // namespace

void kill(State& state, Home piece, event::Cause cause, std::optional<Who> by, Events& events, std::string reason) {
    events.emplace_back(event::Killed{state.board[piece], cause, by, std::move(reason)});
    freePrisoners(state, piece, events);
    leavePrison(state, piece);
    state.board.takeOff(piece, Status::Killed);
    std::erase(state.rogues, piece);
    dropAsSuccessor(state, piece);
    if (state.board[piece].kind == Kind::King) state.fallenKings.push_back(piece);
}

void imprison(State& state, Home piece, Home rook, Events& events) {
    events.emplace_back(event::Imprisoned{state.board[piece], state.board[rook]});
    state.board.takeOff(piece, Status::Imprisoned);
    state.prisoners.push_back({piece, rook});
}

void capture(State& state, Home queen, Home by, Events& events) {
    events.emplace_back(event::QueenCaptured{state.board[queen], state.board[by]});
    state.board.takeOff(queen, Status::Captured);
}

void freePrisoner(State& state, Home piece, Events& events) {
    const Home rook = std::ranges::find(state.prisoners, piece, &Prisoner::piece)->rook;
    events.emplace_back(event::Freed{state.board[piece], state.board[rook]});
    leavePrison(state, piece);
    state.board.takeOff(piece, Status::Returning);
    state.returning.push_back(piece);
}

void freePrisoners(State& state, Home rook, Events& events) {
    for (const Home piece : state.prisonersOf(rook)) freePrisoner(state, piece, events);
}

void standOn(State& state, Home piece, Square square) {
    const Piece before = state.board[piece];
    if (before.kind == Kind::Queen && !before.onBoard()) state.camps[before.team].offerStands = false;  // 8.2
    leavePrison(state, piece);
    state.board.put(piece, square);
}

void takeSquare(State& state, Events& events) {
    const Who winner = state.combatant(Side::Attacker);
    events.emplace_back(event::SquareWon{winner, *state.combat->square});
    standOn(state, winner.home, *state.combat->square);
}

void dropAsSuccessor(State& state, Home piece) {
    for (Camp& camp : state.camps.values)
        if (camp.successor == piece) camp.successor.reset();
}

}  // namespace layon::sca
