#include "app/gui/items/picture_item.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <utility>

namespace layon::gui {
namespace {

double densityOf(const QQuickItem& item) {
    double density = item.window()->effectiveDevicePixelRatio();
    for (const QQuickItem* each = &item; each; each = each->parentItem()) density *= each->scale();
    return density;
}

void outdatePicturesIn(QQuickItem& item) {
    if (auto* picture = qobject_cast<PictureItem*>(&item)) picture->outdate();
    for (QQuickItem* child : item.childItems()) outdatePicturesIn(*child);
}

}  // namespace

PictureItem::PictureItem(QQuickItem* parent) : QQuickItem{parent} { setFlag(ItemHasContents); }

void PictureItem::outdate() {
    m_isOutdated = true;
    if (!isVisible()) return;
    polish();
    update();  // Asked for while polishing, it would bring a second frame.
}

PictureItem::Picture PictureItem::sharp(const QImage& image, QPointF corner, double density) {
    // Half way between two pixels, rounding would send some of its columns one way and some the other.
    constexpr QPointF nudge{1.0 / 32, -1.0 / 32};
    return {image, {corner + nudge / density, QSizeF{image.size()} / density}, true};
}

void PictureItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) outdate();
}

void PictureItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    const bool isOnAnotherScreen = change == ItemSceneChange || change == ItemDevicePixelRatioHasChanged;
    if (isOnAnotherScreen || (change == ItemVisibleHasChanged && m_isOutdated)) outdate();
}

void PictureItem::updatePolish() {
    if (!isVisible() || !std::exchange(m_isOutdated, false)) return;
    const Picture before = std::exchange(m_picture, picture(densityOf(*this)));
    m_isNew |= before.image.cacheKey() != m_picture.image.cacheKey() || before.place != m_picture.place;
}

QSGNode* PictureItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData*) {
    if (!std::exchange(m_isNew, false) && old) return old;
    if (m_picture.image.isNull()) {
        delete old;
        return nullptr;
    }
    auto* node = old ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromImage(m_picture.image, QQuickWindow::TextureCanUseAtlas));
    node->setFiltering(m_picture.isSharp ? QSGTexture::Nearest : QSGTexture::Linear);
    node->setSourceRect(m_picture.image.rect());
    node->setRect(m_picture.place);
    return node;
}

Zoom::Zoom(QQuickItem* parent) : QQuickItem{parent} {
    setTransformOrigin(TopLeft);
    connect(this, &QQuickItem::scaleChanged, this, [this] { outdatePicturesIn(*this); });
}

}  // namespace layon::gui

#include "moc_picture_item.cpp"
