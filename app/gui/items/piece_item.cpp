#include "app/gui/items/piece_item.h"

#include <QPainter>
#include <algorithm>

#include "app/art/art.h"
#include "app/art/kept_images.h"

namespace layon::gui {
namespace {

// A piece is wanted at many sizes, and scaling one large picture of it down is far quicker than drawing it again.
QImage renderPiece(const PieceLook& piece, int pixels) {
    const QString path = "pieces/" + piece.key();
    const QColor colour = piece.livery.trim();
    int side = 96;
    while (side < pixels * 5 / 4) side *= 2;
    const QImage large =
        art::keptImage({path, colour.rgba(), {side, side}, 1}, [&] { return art::render(path, colour, {side, side}); });
    return large.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderOnPlate(const PieceLook& piece, const QColor& plate, bool isRound, int pixels) {
    QImage image{pixels, pixels, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    const double radius = pixels / (isRound ? 2.0 : 6.0);
    painter.drawRoundedRect(image.rect(), radius, radius);
    const int margin = qRound(pixels * (isRound ? 0.12 : 0.04));
    painter.drawImage(margin, margin, renderPiece(piece, pixels - 2 * margin));
    return image;
}

}  // namespace

PieceItem::PieceItem(QQuickItem* parent) : PictureItem{parent} {
    connect(this, &PieceItem::lookChanged, this, &PieceItem::outdate);
    connect(this, &PieceItem::roundPlateChanged, this, &PieceItem::outdate);
}

PieceItem::Picture PieceItem::picture(double density) {
    if (!m_piece.isPresent()) return {};
    const QSize area = size().toSize();
    const int pixels = std::max(1, qRound(area.width() * density));
    const auto renderAnew = [&] {
        return m_hasPlate ? renderOnPlate(m_piece, m_plateColour, m_isPlateRound, pixels)
                          : renderPiece(m_piece, pixels);
    };
    const art::Likeness look{m_piece.key() + m_piece.livery.colourKey(), m_hasPlate ? m_plateColour.rgba() : 0, area,
                             density, m_isPlateRound ? 1 : 0};
    return sharp(art::keptImage(look, renderAnew), {}, density);
}

}  // namespace layon::gui

#include "moc_piece_item.cpp"
