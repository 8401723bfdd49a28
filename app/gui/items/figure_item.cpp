#include "app/gui/items/figure_item.h"

#include <QPainter>
#include <algorithm>

#include "app/art/art.h"
#include "app/art/kept_images.h"
#include "app/art/paints.h"

namespace layon::gui {
namespace {

// A piece is wanted at many sizes, and scaling one large picture of it down is far quicker than drawing it again.
QImage renderPiece(const QString& figure, int pixels) {
    const QStringList words = figure.split(' ');
    if (words.value(0).isEmpty() || words.value(1).isEmpty()) return {};
    const QString path = "pieces/" + words[0] + '-' + words[1];
    const QColor colour{art::paintOf(words.value(2).toStdString()).piece};
    int side = 96;
    while (side < pixels * 5 / 4) side *= 2;
    const QImage large =
        art::keptImage({path, colour.rgba(), {side, side}, 1}, [&] { return art::render(path, colour, {side, side}); });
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
    const art::Likeness look{m_figure, m_hasPlate ? m_plateColour.rgba() : 0, area, density, m_isPlateRound};
    return sharp(art::keptImage(look, renderAnew), {}, density);
}

}  // namespace layon::gui

#include "moc_figure_item.cpp"
