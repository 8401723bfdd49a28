#pragma once

#include <QImage>
#include <QQuickItem>

namespace layon::gui {

// An item that is one image, made for the screen's own pixels. That is done just before a frame in which it is seen,
// so never for a look that it only passes through.
// qmllint finds it as a base class only by its full name.
class PictureItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit PictureItem(QQuickItem* parent = nullptr);

    void outdate();

protected:
    struct Picture {
        QImage image;
        QRectF place;
        bool isSharp = false;
    };

    // One that goes on whole pixels, and is never blurred across them.
    static Picture sharp(const QImage& image, QPointF corner, double density);

    // `density` is the screen's pixels to one of the item's.
    virtual Picture picture(double density) = 0;

    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

    Picture m_picture;
    bool m_isOutdated = true;
    bool m_isNew = false;  // To the scene.
};

// An item whose scale can change, so that the pictures in it have to be made again.
class Zoom : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Zoom(QQuickItem* parent = nullptr);
};

}  // namespace layon::gui
