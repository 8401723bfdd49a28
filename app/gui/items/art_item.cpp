#include "app/gui/items/art_item.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

#include "app/art/art.h"
#include "app/art/kept_images.h"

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
    QImage image = art::render(path, colour, pixels);
    if (image.isNull()) qWarning("There is no drawing %s", qPrintable(path));
    return image;
}

}  // namespace

ArtItem::ArtItem(QQuickItem* parent) : PictureItem{parent} {
    connect(this, &ArtItem::lookChanged, this, &ArtItem::outdate);
}

ArtItem::Picture ArtItem::picture(double density) {
    if (m_path.isEmpty()) return {};
    const QSize area = size().toSize();
    return {art::keptImage({m_path, m_colour.rgba(), area, density},
                           [&] { return render(m_path, m_colour, area, density); }),
            boundingRect()};
}

}  // namespace layon::gui

#include "moc_art_item.cpp"
