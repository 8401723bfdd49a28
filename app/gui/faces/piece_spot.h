#pragma once

#include "app/gui/faces/looks.h"
#include "core/board/board.h"

namespace layon::gui {

// A piece in a small picture of a board.
struct PieceSpot {
    Q_GADGET
    QML_VALUE_TYPE(pieceSpot)
    Q_PROPERTY(int file MEMBER file CONSTANT)
    Q_PROPERTY(int rank MEMBER rank CONSTANT)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER piece CONSTANT)

public:
    int file = 0;
    int rank = 0;
    PieceLook piece;
};

QVariantList spotsOf(const Setup& setup, const Board& board);

}  // namespace layon::gui
