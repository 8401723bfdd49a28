#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "core/board/board.h"

// How chessmen travel, with no thought of check or combat.
namespace layon {

inline constexpr std::array<Direction, 4> straightLines{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
inline constexpr std::array<Direction, 4> diagonals{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Direction, 8> allLines{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
inline constexpr std::array<Direction, 8> knightLeaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
inline constexpr int anyDistance = 7;

constexpr int forward(Team team) { return team == Team::White ? 1 : -1; }
constexpr int farRank(Team team) { return team == Team::White ? 7 : 0; }

// In a King's steps.
constexpr int distanceBetween(Square one, Square another) {
    return std::max({one.file() - another.file(), another.file() - one.file(), one.rank() - another.rank(),
                     another.rank() - one.rank()});
}

struct Reach {
    std::span<const Direction> directions;
    int distance = 0;
};

// A pawn's moves are not of this shape, so it has none.
constexpr Reach reachOf(Kind kind) {
    switch (kind) {
    case Kind::King: return {allLines, 1};
    case Kind::Queen: return {allLines, anyDistance};
    case Kind::Rook: return {straightLines, anyDistance};
    case Kind::Bishop: return {diagonals, anyDistance};
    case Kind::Knight: return {knightLeaps, 1};
    case Kind::Pawn:
    case Kind::Triangle: break;
    }
    return {};
}

// Visits the empty squares in each direction, and then the first occupied one.
template <typename Visit>
void forEachReached(const Board& board, Square from, Reach reach, Visit visit) {
    for (const Direction direction : reach.directions) {
        std::optional<Square> square = from.step(direction);
        for (int distance = 1; square && distance <= reach.distance; ++distance) {
            visit(*square);
            if (!board.isEmpty(*square)) break;
            square = square->step(direction);
        }
    }
}

struct PawnGait {
    Direction step;
    std::array<Direction, 2> captures;
};

constexpr PawnGait usualGait(Team team) { return {{0, forward(team)}, {{{-1, forward(team)}, {1, forward(team)}}}}; }

// A pawn that has just taken two steps.
struct EnPassant {
    Home pawn;
    Square skipped;
    Square landed;
    friend bool operator==(EnPassant, EnPassant) = default;
};

// What a FEN's en passant field means, if there is such a pawn of `team`.
std::optional<EnPassant> enPassantPast(const Board& board, Square skipped, Team team, PawnGait gait);

// The pawn that a pawn of `team` attacks by moving to `to`, while it stands there and the skipped square is empty.
const Piece* takenEnPassant(const Board& board, const std::optional<EnPassant>& open, Team team, Square to);

// Visits the squares that a pawn may step to or attack.
template <typename Visit>
void forEachPawnTarget(const Board& board, const Piece& pawn, PawnGait gait, bool mayTakeTwo,
                       const std::optional<EnPassant>& open, Visit visit) {
    if (const auto one = pawn.square.step(gait.step); one && board.isEmpty(*one)) {
        visit(*one);
        if (const auto two = one->step(gait.step); mayTakeTwo && !pawn.moved && two && board.isEmpty(*two)) visit(*two);
    }
    for (const Direction capture : gait.captures) {
        const auto to = pawn.square.step(capture);
        if (!to) continue;
        const Piece* occupant = board.at(*to);
        if (occupant ? occupant->team != pawn.team : takenEnPassant(board, open, pawn.team, *to) != nullptr) visit(*to);
    }
}

// The chance that a pawn's move gives the enemy, if it is two steps.
std::optional<EnPassant> enPassantAfter(const Piece& pawn, Square to, PawnGait gait);

struct Castling {
    Home rook;
    Square kingTo;
    Square rookTo;
};

// An unmoved King, an unmoved Rook in the corner and empty squares between; `to` is the King's square afterwards.
std::optional<Castling> castlingTo(const Board& board, const Piece& king, Square to);

// The two squares that a King on his home reaches by castling.
constexpr std::array<Square, 2> castlingSquares(Team team) {
    return {Square{6, farRank(other(team))}, Square{2, farRank(other(team))}};
}

// 7.1 The two squares that a Knight walks through: the long leg first, then the short leg first.
using KnightRoute = std::array<Square, 2>;
std::array<KnightRoute, 2> knightRoutes(Square from, Square to);

}  // namespace layon
