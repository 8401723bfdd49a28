#pragma once

#include <QColor>

#include "app/gui/faces/looks.h"
#include "app/gui/items/picture_item.h"

namespace layon::gui {

// A piece, perhaps on a plate.
class PieceItem : public layon::gui::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY lookChanged)
    Q_PROPERTY(QColor plateColor MEMBER m_plateColour NOTIFY lookChanged)
    Q_PROPERTY(bool plate MEMBER m_hasPlate NOTIFY lookChanged)
    Q_PROPERTY(bool roundPlate MEMBER m_isPlateRound NOTIFY roundPlateChanged)

public:
    explicit PieceItem(QQuickItem* parent = nullptr);

signals:
    void roundPlateChanged();
    void lookChanged();

private:
    Picture picture(double density) override;

    PieceLook m_piece;
    QColor m_plateColour;
    bool m_hasPlate = false;
    bool m_isPlateRound = false;
};

}  // namespace layon::gui
