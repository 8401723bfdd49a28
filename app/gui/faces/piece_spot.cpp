#include "app/gui/faces/piece_spot.h"

namespace layon::gui {

QVariantList spotsOf(const Setup& setup, const Board& board) {
    QVariantList spots;
    for (const Piece& piece : board.pieces()) {
        if (!piece.onBoard()) continue;
        spots << QVariant::fromValue(PieceSpot{piece.square.file(), piece.square.rank(), lookOf(setup, piece)});
    }
    return spots;
}

}  // namespace layon::gui

#include "moc_piece_spot.cpp"
