#pragma once

#include <QColor>

#include "app/gui/items/picture_item.h"

namespace layon::gui {

// What Art.qml is made of. The path names a drawing of qml/assets, or the pattern "lozenges/RADIUS" or "dashes/RADIUS".
class ArtItem : public layon::gui::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY lookChanged)

public:
    explicit ArtItem(QQuickItem* parent = nullptr);

signals:
    void lookChanged();

private:
    Picture picture(double density) override;

    QString m_path;
    QColor m_colour;
};

}  // namespace layon::gui
