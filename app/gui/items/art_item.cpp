#include "app/gui/items/art_item.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

#include "app/art/art.h"
#include "app/art/kept_images.h"

namespace layon::gui {
namespace {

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

QImage renderPattern(ArtItem::Pattern pattern, double radius, const QColor& colour, QSizeF area, QSize pixels) {
    QImage image{pixels, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels.width() / area.width(), pixels.height() / area.height());
    (pattern == ArtItem::Lozengy ? paintLozenges : paintDashes)(painter, {{}, area}, radius, colour);
    return image;
}

QImage renderDrawing(const QString& path, const QColor& colour, QSize pixels) {
    QImage image = art::render(path, colour, pixels);
    if (image.isNull()) qWarning("There is no drawing %s", qPrintable(path));
    return image;
}

}  // namespace

ArtItem::ArtItem(QQuickItem* parent) : PictureItem{parent} {
    connect(this, &ArtItem::lookChanged, this, &ArtItem::outdate);
}

ArtItem::Picture ArtItem::picture(double density) {
    if (m_path.isEmpty() && m_pattern == Plain) return {};
    const QSize area = size().toSize();
    const QSize pixels = (area * density).expandedTo({1, 1});
    const auto renderAnew = [&] {
        return m_pattern == Plain ? renderDrawing(m_path, m_colour, pixels)
                                  : renderPattern(m_pattern, m_radius, m_colour, area, pixels);
    };
    return {art::keptImage({m_path, m_colour.rgba(), area, density, m_pattern, m_radius}, renderAnew), boundingRect()};
}

}  // namespace layon::gui

#include "moc_art_item.cpp"
