#include "app/gui/shell/art_provider.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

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

    QPainterPath lozenges;
    for (int left = 0; left < area.width(); left += width) {
        for (int top = 0; top < area.height(); top += height) {
            const QRectF cell{QRect{left, top, width, height}};
            const QPointF middle = cell.center();
            lozenges.addPolygon({{middle.x(), cell.top()},
                                 {cell.right(), middle.y()},
                                 {middle.x(), cell.bottom()},
                                 {cell.left(), middle.y()}});
        }
    }
    QPainterPath face;
    face.addRoundedRect(area, radius, radius);
    painter.setClipPath(face);
    painter.fillPath(lozenges, fade);
}

void paintDashes(QPainter& painter, const QRectF& area, double radius, QColor colour) {
    QPen pen{colour, 2};
    pen.setCapStyle(Qt::FlatCap);
    pen.setDashPattern({3, 2});
    painter.setPen(pen);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
}

QImage renderPattern(Pattern paint, const QString& path, const QColor& colour, QSize size) {
    const double scale = size.width() / std::max(1.0, path.section('/', 1, 1).toDouble());
    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paint(painter, {{}, QSizeF{size} / scale}, path.section('/', 2, 2).toDouble(), colour);
    return image;
}

}  // namespace

QImage ArtProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const QString path = id.section('/', 0, -2);
    const QColor colour{'#' + id.section('/', -1)};
    *size = requestedSize.expandedTo({1, 1});
    if (path.startsWith("lozenges/")) return renderPattern(paintLozenges, path, colour, *size);
    if (path.startsWith("dashes/")) return renderPattern(paintDashes, path, colour, *size);
    return art::render(path, colour, *size);
}

}  // namespace layon::gui
