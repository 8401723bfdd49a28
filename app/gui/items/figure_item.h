#pragma once

#include <QColor>

#include "app/gui/items/picture_item.h"

namespace layon::gui {

// A piece such as "white knight azure", perhaps on a plate.
class FigureItem : public layon::gui::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString figure MEMBER m_figure NOTIFY lookChanged)
    Q_PROPERTY(QColor plateColor MEMBER m_plateColour NOTIFY lookChanged)
    Q_PROPERTY(bool plate MEMBER m_hasPlate NOTIFY lookChanged)
    Q_PROPERTY(bool roundPlate MEMBER m_isPlateRound NOTIFY roundPlateChanged)

public:
    explicit FigureItem(QQuickItem* parent = nullptr);

signals:
    void roundPlateChanged();
    void lookChanged();

private:
    Picture picture(double density) override;

    QString m_figure;
    QColor m_plateColour;
    bool m_hasPlate = false;
    bool m_isPlateRound = false;
};

}  // namespace layon::gui
