#include "app/gui/items/art_item.h"

#include <QCache>
#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <functional>

#include "app/art/art.h"
#include "app/art/paints.h"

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

struct Look {
    QString subject;
    QRgb colour;
    QSize area;
    double density;
    bool isRound = false;
    friend bool operator==(const Look&, const Look&) = default;
};

std::size_t qHash(const Look& look, std::size_t seed) { return qHashMulti(seed, look.subject, look.colour, look.area); }

QImage cached(const Look& look, const std::function<QImage()>& renderAnew) {
    static QCache<Look, QImage> cache{qsizetype{8} * 1024 * 1024};  // Bytes.
    if (look.area.isEmpty()) return {};
    if (const QImage* kept = cache.object(look)) return *kept;

    QImage image = renderAnew();
    cache.insert(look, new QImage{image}, image.sizeInBytes() + 1);
    return image;
}

// A piece is wanted at many sizes, and scaling one large picture of it down is far quicker than drawing it again.
QImage renderPiece(const QString& figure, int pixels) {
    const QStringList words = figure.split(' ');
    if (words.value(0).isEmpty() || words.value(1).isEmpty()) return {};
    const QString path = "pieces/" + words[0] + '-' + words[1];
    const QColor colour{art::paintOf(words.value(2).toStdString()).piece};
    int side = 96;
    while (side < pixels * 5 / 4) side *= 2;
    const QImage large =
        cached({path, colour.rgba(), {side, side}, 1}, [&] { return render(path, colour, {side, side}, 1); });
    return large.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderOnPlate(const QString& figure, const QColor& plate, bool isRound, int pixels) {
    QImage image{pixels, pixels, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    const double radius = pixels / (isRound ? 2.0 : 6.0);
    painter.drawRoundedRect(image.rect(), radius, radius);
    const int margin = qRound(pixels * (isRound ? 0.12 : 0.04));
    painter.drawImage(margin, margin, renderPiece(figure, pixels - 2 * margin));
    return image;
}

}  // namespace

ArtItem::ArtItem(QQuickItem* parent) : PictureItem{parent} {
    connect(this, &ArtItem::lookChanged, this, &ArtItem::outdate);
}

ArtItem::Picture ArtItem::picture(double density) {
    if (m_path.isEmpty()) return {};
    const QSize area = size().toSize();
    return {cached({m_path, m_colour.rgba(), area, density}, [&] { return render(m_path, m_colour, area, density); }),
            boundingRect()};
}

FigureItem::FigureItem(QQuickItem* parent) : PictureItem{parent} {
    connect(this, &FigureItem::lookChanged, this, &FigureItem::outdate);
    connect(this, &FigureItem::roundPlateChanged, this, &FigureItem::outdate);
}

FigureItem::Picture FigureItem::picture(double density) {
    const QSize area = size().toSize();
    const int pixels = std::max(1, qRound(area.width() * density));
    const auto renderAnew = [&] {
        return m_hasPlate ? renderOnPlate(m_figure, m_plateColour, m_isPlateRound, pixels)
                          : renderPiece(m_figure, pixels);
    };
    const Look look{m_figure, m_hasPlate ? m_plateColour.rgba() : 0, area, density, m_isPlateRound};
    return sharp(cached(look, renderAnew), {}, density);
}

}  // namespace layon::gui

#include "moc_art_item.cpp"
