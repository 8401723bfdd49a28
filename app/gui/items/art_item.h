#pragma once

#include <QColor>

#include "app/gui/items/picture_item.h"

namespace layon::gui {

// What Art.qml is made of. It shows the drawing of qml/assets that the path names, or else a pattern.
class ArtItem : public layon::gui::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY lookChanged)
    Q_PROPERTY(Pattern pattern MEMBER m_pattern NOTIFY lookChanged)
    Q_PROPERTY(int radius MEMBER m_radius NOTIFY lookChanged)  // Of the pattern's corners.
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY lookChanged)

public:
    enum Pattern { Plain, Lozengy, Dashed };
    Q_ENUM(Pattern)

    explicit ArtItem(QQuickItem* parent = nullptr);

signals:
    void lookChanged();

private:
    Picture picture(double density) override;

    QString m_path;
    Pattern m_pattern = Plain;
    int m_radius = 0;
    QColor m_colour;
};

}  // namespace layon::gui
