#pragma once

#include "core/board/square.h"
#include "core/board/team.h"

namespace layon {

enum class Kind : std::uint8_t { King, Queen, Rook, Bishop, Knight, Pawn, Triangle };
constexpr auto spellings(Kind) { return std::array{"king", "queen", "rook", "bishop", "knight", "pawn", "triangle"}; }

enum class Status : std::uint8_t { Board, Imprisoned, Captured, Returning, Killed, Absent };
constexpr auto spellings(Status) {
    return std::array{"board", "imprisoned", "captured", "returning", "killed", "absent"};
}

struct Piece {
    Home home;
    Team team = Team::White;
    Kind kind = Kind::Pawn;
    Status status = Status::Board;
    Square square;  // Off the board: where it last stood.
    bool moved = false;

    constexpr bool onBoard() const { return status == Status::Board; }
    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

}  // namespace layon
