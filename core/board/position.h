#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/board/board.h"
#include "core/text/refusal.h"

namespace layon {

inline constexpr std::string_view chessArray = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

// What a FEN says.
struct Position {
    Board board;
    std::optional<Team> turn;
    std::optional<Square> skipped;  // The en passant field.
    int quietPlies = 0;             // The half-move clock.
    int moveNumber = 1;
};

// `array` is the game's own starting array: a piece has moved unless its like stands on the same square there.
Result<Position> readFen(std::string_view fen, std::string_view array);

// The first field of a FEN.
std::string writePlacement(const Board& board);

// 'K' for the white King, 'p' for a black pawn or triangle.
char fenLetter(const Piece& piece);

}  // namespace layon
