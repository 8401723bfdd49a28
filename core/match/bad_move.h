#pragma once

#include "core/board/board.h"
#include "core/text/refusal.h"

namespace layon {

bool areAdjacent(Square one, Square another);
bool looksLikeCastling(const Piece& king, Square to);

// Says why a chessman cannot reach a square, once its game has found that it cannot.
Refused badMove(const Board& board, const Piece& piece, Square to, Rule rule);

}  // namespace layon
