#include "app/gui/shell/art_provider.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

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

}  // namespace

QImage ArtProvider::requestImage(const QString& id, QSize* size, const QSize&) {
    const QString path = id.section('/', 0, -3);
    const QStringList measures = id.section('/', -2, -2).split('x');
    const QColor colour{'#' + id.section('/', -1)};
    const QSizeF area{measures.value(0).toDouble(), measures.value(1).toDouble()};
    const double radius = path.section('/', 1).toDouble();
    *size = (area * measures.value(2).toDouble()).toSize().expandedTo({1, 1});
    if (path.startsWith("lozenges/")) return renderPattern(paintLozenges, radius, colour, area, *size);
    if (path.startsWith("dashes/")) return renderPattern(paintDashes, radius, colour, area, *size);
    return art::render(path, colour, *size);
}

}  // namespace layon::gui
