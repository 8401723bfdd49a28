#include "core/table/chessmen_game.h"

#include <algorithm>
#include <utility>

#include "core/match/bad_move.h"

namespace layon::table {
namespace {

bool attacksFrom(const Piece& pawn, PawnGait gait, Square to) {
    return std::ranges::any_of(gait.captures, [&](Direction capture) { return pawn.square.step(capture) == to; });
}

// Both are always looked at, which is quicker than a branch.
bool isUnmoved(const Piece& piece) { return static_cast<int>(piece.onBoard()) > static_cast<int>(piece.moved); }

}  // namespace

View ChessmenGame::view() const {
    View view = TableGame::view();
    for (const Team team : bothTeams) view.teams[team].pawnDirection = gait(team).step;
    return view;
}

Checked ChessmenGame::checkRoyals(Team team) const {
    if (board().countStanding(team, Kind::King) != 1) return refuse("Each team needs exactly one King");
    return {};
}

Checked ChessmenGame::setUp(const Position& position) {
    for (const Team team : bothTeams)
        if (Checked checked = checkRoyals(team); !checked) return checked;
    for (const Piece& piece : board().pieces())
        if (piece.kind == Kind::Pawn && promotesOn(piece.square, piece.team))
            return refuse("A pawn cannot start on a promotion square, as on %1", noRule, piece.square);
    if (const Team mover = other(turn()); position.skipped)
        m_doubleStep = enPassantPast(board(), *position.skipped, mover, gait(mover));
    return {};
}

std::optional<Outcome> ChessmenGame::judge(Events&) {
    m_enPassant = std::exchange(m_doubleStep, std::nullopt);
    return std::nullopt;
}

SquareSet ChessmenGame::targetsOf(const Piece& piece) const {
    SquareSet targets;
    const auto add = [&](Square square) {
        const Piece* occupant = board().at(square);
        if (!occupant || occupant->team != piece.team) targets.add(square);
    };
    if (piece.kind == Kind::Pawn)
        forEachPawnTarget(board(), piece, gait(piece.team), hasDoubleStep(), openEnPassant(), add);
    else
        forEachReached(board(), piece.square, reach(piece), add);

    if (piece.kind == Kind::King)
        for (const Square square : castlingSquares(piece.team))
            if (castlingOf(piece, square)) add(square);
    return targets;
}

Refused ChessmenGame::whyNot(const Piece& piece, Square to) const {
    const Rule rule{"C.1"};
    if (hasCastling() && looksLikeCastling(piece, to))
        return refuse("Castling needs an unmoved King and Rook, with empty squares between", rule);
    if (piece.moved && enPassantAfter(piece, to, gait(piece.team)))
        return refuse("Only a pawn that has not moved may advance two squares", rule);
    return badMove(board(), piece, to, rule);
}

Refused ChessmenGame::whyStuck(const Piece& piece) const {
    // Whatever closes its first move is likely to be what closes them all.
    for (const Square to : targetsOf(piece))
        if (const Checked permitted = permits(piece, to); !permitted) return refusalOf(permitted);
    return refuse("That piece has nowhere to move", Rule{"C.1"});
}

Result<Piece> ChessmenGame::moverOf(const action::Move& move) const {
    Result<Piece> piece = ownPiece(move.from, Rule{"C.1"});
    if (!piece) return piece;
    if (move.to == move.from)
        return actionsOf(*piece).empty() ? whyStuck(*piece) : badMove(board(), *piece, move.to, Rule{"C.1"});
    if (!targetsOf(*piece).contains(move.to)) return whyNot(*piece, move.to);
    if (const Checked permitted = permits(*piece, move.to); !permitted) return refusalOf(permitted);
    if (move.via) return refuse("In a table game a move names no route");
    return piece;
}

const Piece* ChessmenGame::victimOf(const Piece& piece, Square to) const {
    if (const Piece* occupant = board().at(to)) return occupant;
    if (piece.kind != Kind::Pawn || !m_enPassant || m_enPassant->skipped != to) return nullptr;
    if (!attacksFrom(piece, gait(piece.team), to)) return nullptr;
    return takenEnPassant(board(), openEnPassant(), piece.team, to);
}

std::optional<Castling> ChessmenGame::castlingOf(const Piece& piece, Square to) const {
    if (piece.kind != Kind::King || !hasCastling()) return std::nullopt;
    return castlingTo(board(), piece, to);
}

void ChessmenGame::travel(const Who& piece, Square to, Events& events) {
    if (const auto castling = castlingOf(piece, to)) {
        events.emplace_back(event::Castled{piece, board()[castling->rook], to, castling->rookTo});
        relocate(castling->rook, castling->rookTo);
    } else {
        events.emplace_back(event::Moved{piece, to});
        m_doubleStep = enPassantAfter(piece, to, gait(piece.team));
    }
    relocate(piece.home, to);
}

void ChessmenGame::kill(const Who& victim, const Who& by, Events& events) {
    events.emplace_back(event::Killed{victim, event::Cause::Taken, by});
    changeBoard().takeOff(victim.home, Status::Killed);
    noteProgress();
}

void ChessmenGame::promote(const Who& pawn, Kind kind, Events& events) {
    events.emplace_back(event::Promoted{pawn, kind});
    changeBoard().setKind(pawn.home, kind);
}

bool ChessmenGame::canTakeEnPassant() const {
    if (!openEnPassant()) return false;
    const Square to = m_enPassant->skipped;
    return std::ranges::any_of(gait(turn()).captures, [&](Direction capture) {
        const auto from = to.step({-capture.files, -capture.ranks});
        const Piece* pawn = from ? board().at(*from) : nullptr;
        return pawn && pawn->kind == Kind::Pawn && pawn->team == turn() && permits(*pawn, to);
    });
}

// Two positions are the same only if the same moves are open in them, then and later.
void ChessmenGame::describe(Fingerprint& position) const {
    TableGame::describe(position);
    const bool countsPawns = hasDoubleStep();
    for (const Piece& piece : board().pieces()) {
        if (piece.kind == Kind::Pawn && countsPawns) position.addIf(isUnmoved(piece), Fact::DoubleStep, piece.square);
        if (piece.kind == Kind::Rook && isUnmoved(piece) && hasCastling()) {
            const Piece* king = board().at(Square{4, piece.square.rank()});
            if (king && king->kind == Kind::King && !king->moved) position.add(Fact::Castling, piece.square);
        }
    }
    if (canTakeEnPassant()) position.add(Fact::EnPassant, m_enPassant->skipped);
}

}  // namespace layon::table
