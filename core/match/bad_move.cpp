#include "core/match/bad_move.h"

#include <cstdlib>

#include "core/board/geometry.h"

namespace layon {
namespace {

// The first piece in the way, if `to` lies on one of this piece's lines.
const Piece* blocker(const Board& board, const Piece& piece, Square to) {
    const Reach reach = reachOf(piece.kind);
    for (const Direction direction : reach.directions) {
        const Piece* first = nullptr;
        std::optional<Square> square = piece.square.step(direction);
        for (int distance = 1; square && distance <= reach.distance; ++distance, square = square->step(direction)) {
            if (square == to) return first;
            if (!first) first = board.at(*square);
        }
    }
    return nullptr;
}

}  // namespace

bool areAdjacent(Square one, Square another) {
    return one != another && std::abs(one.file() - another.file()) <= 1 && std::abs(one.rank() - another.rank()) <= 1;
}

bool looksLikeCastling(const Piece& king, Square to) {
    const std::array<Square, 2> squares = castlingSquares(king.team);
    return king.kind == Kind::King && king.square == Square{4, squares[0].rank()} &&
           (to == squares[0] || to == squares[1]);
}

Refused badMove(const Board& board, const Piece& piece, Square to, Rule rule) {
    if (to == piece.square) return refuse("A move must end on another square", rule);
    if (const Piece* occupant = board.at(to); occupant && occupant->team == piece.team)
        return refuse("A team-mate stands on %1", rule, to);
    if (const Piece* inTheWay = blocker(board, piece, to))
        return refuse("The way to %1 is blocked on %2", rule, to, inTheWay->square);

    switch (piece.kind) {
    case Kind::King: return refuse("The King moves one square in any direction, so cannot reach %1", rule, to);
    case Kind::Queen: return refuse("The Queen moves along a rank, file or diagonal, so cannot reach %1", rule, to);
    case Kind::Rook: return refuse("A Rook moves along a rank or file, so cannot reach %1", rule, to);
    case Kind::Bishop: return refuse("A Bishop moves along a diagonal, so cannot reach %1", rule, to);
    case Kind::Knight: return refuse("A Knight moves in an L, so cannot reach %1", rule, to);
    case Kind::Pawn:
        return refuse("A pawn steps ahead onto empty squares and attacks diagonally, so cannot reach %1", rule, to);
    case Kind::Triangle: break;
    }
    return refuse("No step or chain of jumps reaches %1", rule, to);
}

}  // namespace layon
