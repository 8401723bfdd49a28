#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QVariantList>

namespace layon {
class Board;
}

namespace layon::gui {

// A piece in a small picture of a board.
struct PieceSpot {
    Q_GADGET
    QML_VALUE_TYPE(pieceSpot)
    Q_PROPERTY(int file MEMBER file CONSTANT)
    Q_PROPERTY(int rank MEMBER rank CONSTANT)
    Q_PROPERTY(QString team MEMBER team CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)

public:
    int file = 0;
    int rank = 0;
    QString team, kind;
};

QVariantList spotsOf(const Board& board);

}  // namespace layon::gui
