#pragma once

#include <vector>

#include "core/match/match.h"

// What a FEN can say of a position beyond where the pieces stand and whose turn it is.
namespace layon {

struct CastlingRight {
    char letter = 'K';  // In the castling field.
    Team team = Team::White;
    Square rook;
};

// Each right that the pieces of this board, as a FEN has marked them, have not lost. In the order of the field.
std::vector<CastlingRight> castlingRights(const Board& board);

struct DoubleStep {
    Square skipped;  // The en passant field.
    Square landed;
};

// Each double step that may have been the move before, and whose pawn could then be taken en passant.
// The set-up's position must have only its first two fields.
std::vector<DoubleStep> doubleStepsBefore(const GameInfo& game, Setup setup);

}  // namespace layon
