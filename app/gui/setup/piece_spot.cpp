#include "app/gui/setup/piece_spot.h"

#include "core/board/board.h"

namespace layon::gui {

QVariantList spotsOf(const Board& board) {
    QVariantList spots;
    for (const Piece& piece : board.pieces()) {
        if (!piece.onBoard()) continue;
        spots << QVariant::fromValue(PieceSpot{piece.square.file(), piece.square.rank(),
                                               QString::fromStdString(spell(piece.team)),
                                               QString::fromStdString(spell(piece.kind))});
    }
    return spots;
}

}  // namespace layon::gui

#include "moc_piece_spot.cpp"
