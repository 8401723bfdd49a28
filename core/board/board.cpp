#include "core/board/board.h"

#include <algorithm>
#include <cassert>

namespace layon {

void Board::add(Square home, Team team, Kind kind) {
    assert(isEmpty(home) && !find(Home{home}));
    m_pieces[m_count++] = Piece{Home{home}, team, kind, Status::Board, home};
    m_slotOfHome[home.index()] = m_count;
    m_slotOnSquare[home.index()] = m_count;
}

const Piece* Board::standing(Team team, Kind kind) const {
    for (const Piece& piece : pieces())
        if (piece.kind == kind && piece.team == team && piece.onBoard()) return &piece;
    return nullptr;
}

int Board::countStanding(Team team) const {
    return static_cast<int>(
        std::ranges::count_if(pieces(), [&](const Piece& piece) { return piece.team == team && piece.onBoard(); }));
}

int Board::countStanding(Team team, Kind kind) const {
    return static_cast<int>(std::ranges::count_if(
        pieces(), [&](const Piece& piece) { return piece.kind == kind && piece.team == team && piece.onBoard(); }));
}

void Board::put(Home home, Square square) {
    takeOff(home, Status::Board);
    assert(isEmpty(square));
    piece(home).square = square;
    m_slotOnSquare[square.index()] = m_slotOfHome[home.index()];
}

void Board::takeOff(Home home, Status status) {
    Piece& leaving = piece(home);
    if (leaving.onBoard()) m_slotOnSquare[leaving.square.index()] = 0;
    leaving.status = status;
}

}  // namespace layon
