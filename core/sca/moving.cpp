#include "core/sca/moving.h"

#include <algorithm>

#include "core/match/bad_move.h"
#include "core/sca/combat.h"
#include "core/sca/passage.h"

namespace layon::sca {
namespace {

constexpr std::array promotionKinds{Kind::Rook, Kind::Knight, Kind::Bishop};

std::optional<EnPassant> openEnPassant(const State& state) {
    return state.rules.enPassant ? state.enPassant : std::nullopt;
}

bool isLoneKing(const State& state, const Piece& piece) {
    return piece.kind == Kind::King && state.board.countStanding(piece.team) == 1;
}

std::vector<Square> targetsOf(const State& state, const Piece& piece) {
    const Board& board = state.board;
    std::vector<Square> targets;
    const auto add = [&](Square square) {
        const Piece* occupant = board.at(square);
        if (!occupant || occupant->team != piece.team) targets.push_back(square);
    };
    if (piece.kind == Kind::Pawn)
        forEachPawnTarget(board, piece, usualGait(piece.team), true, openEnPassant(state), add);
    else
        forEachReached(board, piece.square, reachOf(piece.kind), add);

    if (piece.kind == Kind::King && state.rules.castling)  // 3.3
        for (const Square square : castlingSquares(piece.team))
            if (castlingTo(board, piece, square)) add(square);
    if (isLoneKing(state, piece))  // 3.5
        forEachReached(board, piece.square, reachOf(Kind::Queen), [&](Square square) {
            if (!board.isEmpty(square) && !areAdjacent(piece.square, square)) add(square);
        });
    return targets;
}

// The moves that these rules add or take away have reasons of their own.
Refused whyNot(const State& state, const Piece& piece, Square to) {
    const Board& board = state.board;
    if (piece.kind == Kind::King && piece.square != to) {
        if (isLoneKing(state, piece))
            return refuse("A lone King steps one square, or charges along a clear line onto an enemy", Rule{"3.5"});
        if (looksLikeCastling(piece, to) && !state.rules.castling)
            return refuse("Castling is switched off in this match", Rule{"3.3"});
        if (looksLikeCastling(piece, to))
            return refuse("Castling needs an unmoved King and Rook, with empty squares between", Rule{"3.3"});
    }
    if (piece.kind == Kind::Pawn) {
        if (!state.rules.enPassant && takenEnPassant(board, state.enPassant, piece.team, to))
            return refuse("En passant is switched off in this match", Rule{"3.2"});
        if (piece.moved && enPassantAfter(piece, to, usualGait(piece.team)))
            return refuse("Only a pawn that has not moved may advance two squares", Rule{"3.2"});
    }
    return badMove(board, piece, to, Rule{"3.1"});
}

void castle(State& state, const Who& king, const Castling& castling, Events& events) {
    events.emplace_back(event::Castled{king, state.board[castling.rook], castling.kingTo, castling.rookTo});
    state.board.put(king.home, castling.kingTo);
    state.board.put(castling.rook, castling.rookTo);
    state.board.setMoved(castling.rook);
}

void spendTurn(State& state) {
    state.turnIsSpent = true;
    state.enPassant.reset();
    state.lastMove.reset();
    state.answered();
}

}  // namespace

void listMoves(const State& state, Actions& actions) {
    for (const Piece& piece : state.board.pieces()) {
        if (!piece.onBoard() || piece.team != state.turn) continue;
        for (const Square to : targetsOf(state, piece)) {
            if (piece.kind != Kind::Knight)
                actions.emplace_back(action::Move{piece.square, to});
            else
                for (const KnightRoute& route : knightRoutes(piece.square, to))
                    actions.emplace_back(action::Move{piece.square, to, route.front()});
        }
    }
}

Checked check(const State& state, const action::Move& action) {
    const Result<Piece> piece = pieceAt(state, {Prompt::Move}, action.from, Rule{"3.1"});
    if (!piece) return refusalOf(piece);
    if (piece->team != state.turn) return refuse("It is the other team's move", Rule{"3.1"});

    const std::vector<Square> targets = targetsOf(state, *piece);
    if (targets.empty() && action.to == action.from) return refuse("That piece has nowhere to move", Rule{"3.1"});
    if (std::ranges::find(targets, action.to) == targets.end()) return whyNot(state, *piece, action.to);
    if (action.promotion) return refuse("A pawn's new kind is chosen once it has arrived", Rule{"3.6"});
    if (piece->kind == Kind::Knight) return routeFor(state, action).map([](const Route&) {});
    if (action.via) return refuse("Only a Knight walks a route", Rule{"7.1"});
    return {};
}

void apply(State& state, const action::Move& action, Events& events) {
    const Who piece = *state.board.at(action.from);
    const std::optional<Castling> castling = castlingTo(state.board, piece, action.to);
    const Piece* enemy = state.board.at(action.to);
    if (!enemy && piece.kind == Kind::Pawn)
        enemy = takenEnPassant(state.board, openEnPassant(state), piece.team, action.to);

    spendTurn(state);
    state.board.setMoved(piece.home);
    state.lastMove = LastMove{action.from, action.to};
    if (piece.kind == Kind::Knight) {
        state.route = *routeFor(state, action);
    } else if (enemy) {
        beginCombat(state, CombatKind::Position, piece.home, enemy->home, action.to, events);
    } else if (castling) {
        castle(state, piece, *castling, events);
    } else {
        events.emplace_back(event::Moved{piece, action.to});
        state.enPassant = enPassantAfter(piece, action.to, usualGait(piece.team));
        state.board.put(piece.home, action.to);
    }
}

Checked check(const State& state, const action::Pass&) { return onlyAt(state, {Prompt::Move}, Rule{"3.4"}); }

void apply(State& state, const action::Pass&, Events& events) {
    events.emplace_back(event::Passed{state.turn});
    spendTurn(state);
}

const Piece* pawnToPromote(const State& state) {
    for (const Piece& piece : state.board.pieces())
        if (piece.kind == Kind::Pawn && piece.onBoard() && piece.square.rank() == farRank(piece.team)) return &piece;
    return nullptr;
}

Checked check(const State& state, const action::Promote& action) {
    if (Checked open = onlyAt(state, {Prompt::Promote}, Rule{"3.6"}); !open) return open;
    if (std::ranges::find(promotionKinds, action.kind) == promotionKinds.end())
        return refuse("A pawn becomes a Rook, a Knight or a Bishop", Rule{"3.6"});
    const Team team = state.board[*state.subject].team;
    for (const Kind kind : promotionKinds)
        if (state.board.countStanding(team, kind) < state.board.countStanding(team, action.kind))
            return refuse("A pawn becomes a kind of which its team has the fewest", Rule{"3.6"});
    return {};
}

void apply(State& state, const action::Promote& action, Events& events) {
    events.emplace_back(event::Promoted{state.board[*state.subject], action.kind});
    state.board.setKind(*state.subject, action.kind);
    state.answered();
}

}  // namespace layon::sca
