#include "core/sca/play_stands.h"

#include <algorithm>

#include "core/sca/queens.h"
#include "core/sca/succession.h"

namespace layon::sca {
namespace {

constexpr Rule rule{"12.1"};

// The changes go in as one, so they are made on loose pieces, which may share a square until the last is in.
struct Draft {
    State state;
    std::vector<Piece> pieces{state.board.pieces().begin(), state.board.pieces().end()};
    ByTeam<bool> successorIsSet{};

    Piece& piece(Home home) { return *std::ranges::find(pieces, home, &Piece::home); }

    void setStatus(Home home, Status status) {
        piece(home).status = status;
        std::erase_if(state.prisoners, [&](const Prisoner& prisoner) { return prisoner.piece == home; });
    }

    Checked checkExists(Home home) const {
        if (!state.board.find(home)) return refuse("No piece started on %1", rule, home);
        return {};
    }

    static Checked setCount(int& count, int used, int limit) {
        if (used < 0 || used > limit) return refuse("That count goes from 0 to %1 in this match", rule, limit);
        count = used;
        return {};
    }

    Checked operator()(const action::SetSquare& set) {
        setStatus(set.piece, Status::Board);
        piece(set.piece).square = set.square;
        if (set.square != set.piece.square) piece(set.piece).moved = true;
        return {};
    }

    Checked operator()(const action::SetStatus& set) {
        if (set.status != Status::Killed && set.status != Status::Captured && set.status != Status::Absent)
            return refuse("A piece can be set on a square, held by a Rook, killed, captured or absent", rule);
        setStatus(set.piece, set.status);
        return {};
    }

    Checked operator()(const action::SetCaptor& set) {
        setStatus(set.piece, Status::Imprisoned);
        state.prisoners.push_back({set.piece, set.rook});
        return checkExists(set.rook);
    }

    Checked operator()(const action::SetKind& set) {
        if (set.kind == Kind::Triangle) return refuse("This game has no triangles", rule);
        if (piece(set.piece).kind != set.kind) piece(set.piece).moved = true;
        piece(set.piece).kind = set.kind;
        return {};
    }

    Checked operator()(const action::SetTeam& set) {
        if (piece(set.piece).team != set.team) piece(set.piece).moved = true;
        piece(set.piece).team = set.team;
        return {};
    }

    Checked operator()(const action::SetSuccessor& set) {
        state.camps[set.team].successor = set.heir;
        successorIsSet[set.team] = true;
        return set.heir ? checkExists(*set.heir) : Checked{};
    }

    Checked operator()(const action::SetGambit& set) {
        state.camps[set.team].gambit = set.pawn;
        return set.pawn ? checkExists(*set.pawn) : Checked{};
    }

    Checked operator()(const action::SetTurn& set) {
        state.turn = set.team;
        return {};
    }

    Checked operator()(const action::SetSubstitutions& set) {
        return setCount(state.camps[set.team].substitutions, set.used, state.rules.substitutions);
    }

    Checked operator()(const action::SetRansoms& set) {
        return setCount(state.camps[set.team].ransoms, set.used, state.rules.ransoms);
    }

    Checked make(const action::Change& change) {
        return std::visit(
            [&](const auto& set) {
                if constexpr (requires { set.piece; })
                    if (Checked exists = checkExists(set.piece); !exists) return exists;
                return (*this)(set);
            },
            change);
    }
};

Checked setBoard(Board& board, const std::vector<Piece>& pieces) {
    for (const Piece& piece : pieces) board.takeOff(piece.home, Status::Absent);
    for (const Piece& piece : pieces) {
        board.setTeam(piece.home, piece.team);
        board.setKind(piece.home, piece.kind);
        board.setMoved(piece.home, piece.moved);
        if (!piece.onBoard())
            board.takeOff(piece.home, piece.status);
        else if (board.isEmpty(piece.square))
            board.put(piece.home, piece.square);
        else
            return refuse("Two pieces would stand on %1", rule, piece.square);
    }
    return {};
}

Checked checkPieces(const State& state) {
    const Refused oneKing = refuse("Each team must have exactly one King, on the board", rule);
    for (const Team team : bothTeams)
        if (state.board.countStanding(team, Kind::King) != 1) return oneKing;
    for (const Piece& piece : state.board.pieces()) {
        if (piece.kind == Kind::King && !piece.onBoard() && piece.status != Status::Killed) return oneKing;
        if (piece.status == Status::Captured && piece.kind != Kind::Queen)
            return refuse("Only a Queen can be captured, and the piece from %1 is none", rule, piece.home);
        if (piece.kind == Kind::Pawn && piece.onBoard() && piece.square.rank() == farRank(piece.team))
            return refuse("A pawn would stand on its far rank, on %1", rule, piece.square);
    }
    for (const Prisoner& prisoner : state.prisoners) {
        const Piece& piece = state.board[prisoner.piece];
        const Piece& rook = state.board[prisoner.rook];
        if (rook.kind != Kind::Rook || !rook.onBoard() || rook.team == piece.team)
            return refuse("The captor of the prisoner from %1 must be an enemy Rook on the board", rule, piece.home);
        if (piece.kind == Kind::Queen) return refuse("A Queen is captured, never imprisoned", Rule{"5.1"});
    }
    return {};
}

// What hung on a piece lapses when the piece can no longer bear it, unless the marshal has just asked for it.
Checked settleCamps(State& state, ByTeam<bool> successorIsSet) {
    for (const Team team : bothTeams) {
        Camp& camp = state.camps[team];
        if (camp.gambit && (state.board[*camp.gambit].kind == Kind::King || state.board[*camp.gambit].team != team))
            camp.gambit.reset();
        if (!capturedQueen(state, team)) camp.offerStands = false;
    }
    for (const Team team : bothTeams) {
        std::optional<Home>& successor = state.camps[team].successor;
        if (!successor) continue;
        const Piece& heir = state.board[*successor];
        Checked fit = heir.status == Status::Killed ? refuse("A killed piece cannot be the successor", Rule{"9.2"})
                                                    : mayBeSuccessor(state, team, heir);
        if (!fit && successorIsSet[team]) return fit;
        if (!fit) successor.reset();
    }
    return {};
}

Result<State> corrected(const State& state, const action::PlayStands& action) {
    Draft draft{state};
    for (const action::Change& change : action.changes)
        if (const Checked made = draft.make(change); !made) return refusalOf(made);

    for (const action::Change& change : action.changes) {
        const auto* named = std::get_if<action::SetGambit>(&change);
        if (named && named->pawn &&
            (draft.piece(*named->pawn).kind == Kind::King || draft.piece(*named->pawn).team != named->team))
            return refuse("A Gambit is a piece of its own team, and no King", rule);
    }

    State& after = draft.state;
    const Checked sound =
        setBoard(after.board, draft.pieces).and_then([&] { return checkPieces(after); }).and_then([&] {
            return settleCamps(after, draft.successorIsSet);
        });
    if (!sound) return refusalOf(sound);
    if (after.turn != state.turn) {
        after.turnIsNew = true;
        after.enPassant.reset();
    }
    if (after.board != state.board) after.lastMove.reset();
    return after;
}

}  // namespace

Checked check(const State& state, const action::PlayStands& action) {
    const auto setsGambit = [](const action::Change& each) { return std::holds_alternative<action::SetGambit>(each); };
    const bool passesOverGambit = state.prompt == Prompt::Gambit && std::ranges::any_of(action.changes, setsGambit);
    if (Checked open = onlyAt(state, {Prompt::Move}, rule); !open && !passesOverGambit) return open;
    if (action.changes.empty()) return refuse("Nothing has been changed", rule);
    return corrected(state, action).map([](const State&) {});
}

void apply(State& state, const action::PlayStands& action, Events& events) {
    state = *corrected(state, action);
    events.emplace_back(event::Corrected{action.changes, action.reason});
    state.answered();
}

}  // namespace layon::sca
