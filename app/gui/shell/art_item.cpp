#include "app/gui/shell/art_item.h"

#include <QCache>
#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <QQuickWindow>
#include <QSGImageNode>

#include "app/art/art.h"

namespace layon::gui {
namespace {

using Pattern = void (*)(QPainter& painter, const QRectF& area, double radius, QColor colour);

void paintLozenges(QPainter& painter, const QRectF& area, double radius, QColor colour) {
    constexpr int width = 36;
    constexpr int height = 56;
    QLinearGradient fade{area.width() * 0.3, 0, area.width(), 0};
    colour.setAlphaF(0);
    fade.setColorAt(0, colour);
    colour.setAlphaF(0.14F);
    fade.setColorAt(1, colour);

    QPainterPath face;
    face.addRoundedRect(area, radius, radius);
    painter.setClipPath(face);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fade);

    for (int left = static_cast<int>(fade.start().x()) / width * width; left < area.width(); left += width) {
        for (int top = 0; top < area.height(); top += height) {
            const QRectF cell{QRect{left, top, width, height}};
            const QPointF middle = cell.center();
            painter.drawConvexPolygon(QPolygonF{{middle.x(), cell.top()},
                                                {cell.right(), middle.y()},
                                                {middle.x(), cell.bottom()},
                                                {cell.left(), middle.y()}});
        }
    }
}

void paintDashes(QPainter& painter, const QRectF& area, double radius, QColor colour) {
    QPen pen{colour, 2};
    pen.setCapStyle(Qt::FlatCap);
    pen.setDashPattern({3, 2});
    painter.setPen(pen);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
}

QImage renderPattern(Pattern paint, double radius, const QColor& colour, QSizeF area, QSize pixels) {
    QImage image{pixels, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels.width() / area.width(), pixels.height() / area.height());
    paint(painter, {{}, area}, radius, colour);
    return image;
}

QImage render(const QString& path, const QColor& colour, QSize area, double density) {
    const QSize pixels = (area * density).expandedTo({1, 1});
    const double radius = path.section('/', 1).toDouble();
    if (path.startsWith("lozenges/")) return renderPattern(paintLozenges, radius, colour, area, pixels);
    if (path.startsWith("dashes/")) return renderPattern(paintDashes, radius, colour, area, pixels);
    return art::render(path, colour, pixels);
}

QImage cachedRender(const QString& path, const QColor& colour, QSize area, double density) {
    static QCache<QString, QImage> cache{qsizetype{8} * 1024 * 1024};  // Bytes.
    const QString key =
        QString{"%1 %2 %3 %4 "}.arg(colour.rgba()).arg(area.width()).arg(area.height()).arg(density) + path;
    if (const QImage* kept = cache.object(key)) return *kept;

    QImage image = render(path, colour, area, density);
    if (image.isNull()) qWarning("There is no drawing %s", qPrintable(path));
    cache.insert(key, new QImage{image}, image.sizeInBytes());
    return image;
}

}  // namespace

ArtItem::ArtItem(QQuickItem* parent) : QQuickItem{parent} {
    setFlag(ItemHasContents);
    connect(this, &ArtItem::lookChanged, this, &ArtItem::outdate);
}

void ArtItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) outdate();
}

void ArtItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged && m_isOutdated) outdate();
}

void ArtItem::outdate() {
    m_isOutdated = true;
    if (isVisible()) polish();
}

void ArtItem::updatePolish() {
    if (!isVisible()) return;
    const bool isBlank = m_path.isEmpty() || width() < 1 || height() < 1;
    m_image = isBlank ? QImage{} : cachedRender(m_path, m_colour, size().toSize(), m_density);
    m_isOutdated = false;
    update();
}

QSGNode* ArtItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData*) {
    delete old;
    if (m_image.isNull()) return nullptr;
    QSGImageNode* node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(m_image, QQuickWindow::TextureCanUseAtlas));
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    node->setSourceRect(m_image.rect());
    node->setRect(boundingRect());
    return node;
}

}  // namespace layon::gui

#include "moc_art_item.cpp"
