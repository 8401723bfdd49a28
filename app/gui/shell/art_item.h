#pragma once

#include <QColor>
#include <QImage>
#include <QQuickItem>

namespace layon::gui {

// What Art.qml is made of. The path names a drawing of qml/assets, or the pattern "lozenges/RADIUS" or "dashes/RADIUS".
// It is rendered just before a frame in which it is seen, so never at a size that it only passes through.
class ArtItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY lookChanged)
    Q_PROPERTY(double density MEMBER m_density NOTIFY lookChanged)  // The screen's pixels to one of the item's.

public:
    explicit ArtItem(QQuickItem* parent = nullptr);

signals:
    void lookChanged();

private:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

    void outdate();

    QString m_path;
    QColor m_colour;
    double m_density = 1;
    QImage m_image;
    bool m_isOutdated = false;
};

}  // namespace layon::gui
