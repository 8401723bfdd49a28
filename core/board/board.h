#pragma once

#include <array>
#include <span>

#include "core/board/piece.h"

namespace layon {

// Every piece of a match, on the board or off it. It keeps each square to one piece.
class Board {
public:
    // A new piece, on its home.
    void add(Square home, Team team, Kind kind);

    std::span<const Piece> pieces() const { return {m_pieces.data(), m_count}; }
    const Piece* at(Square square) const { return inSlot(m_slotOnSquare[square.index()]); }
    const Piece* find(Home home) const { return inSlot(m_slotOfHome[home.index()]); }
    const Piece& operator[](Home home) const { return m_pieces[m_slotOfHome[home.index()] - 1U]; }
    bool isEmpty(Square square) const { return m_slotOnSquare[square.index()] == 0; }

    // These three see only pieces on the board.
    const Piece* standing(Team team, Kind kind) const;
    int countStanding(Team team) const;
    int countStanding(Team team, Kind kind) const;

    // Stands a piece on an empty square, from wherever it is. Whether that is a move is for the rules to say.
    void put(Home home, Square square);
    void takeOff(Home home, Status status);
    void setMoved(Home home, bool moved = true) { piece(home).moved = moved; }
    void setKind(Home home, Kind kind) { piece(home).kind = kind; }
    void setTeam(Home home, Team team) { piece(home).team = team; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    using Slot = std::uint8_t;  // A place in m_pieces, counting from 1; 0 is nobody.

    const Piece* inSlot(Slot slot) const { return slot == 0 ? nullptr : &m_pieces[slot - 1U]; }
    Piece& piece(Home home) { return m_pieces[m_slotOfHome[home.index()] - 1U]; }

    std::array<Piece, Square::count> m_pieces{};
    std::array<Slot, Square::count> m_slotOfHome{};
    std::array<Slot, Square::count> m_slotOnSquare{};
    std::uint8_t m_count = 0;
};

}  // namespace layon
