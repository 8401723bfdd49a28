#include "app/art/lettering.h"

#include <QCache>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <span>

namespace layon::art {
namespace {

constexpr double rounding = 0.5;
constexpr double overhang = 0.15;  // Of the size: how far a letter may stray from its line, or a line from its box.

struct Look {
    quint64 serial;
    int size;
    int lineCount;
    double lineHeight;
    Ink ink;
    friend bool operator==(const Look&, const Look&) = default;
};

std::size_t qHash(const Look& look, std::size_t seed) {
    return qHashMulti(seed, look.serial, look.size, look.ink.colour);
}

bool isWithin(double length, double room) { return room == 0 || length <= room + rounding; }

// Qt would draw each letter anew for every quarter of a pixel at which it stands.
QGlyphRun onHalfPixels(QGlyphRun glyphs, double left, double zoom) {
    QList<QPointF> places = glyphs.positions();
    for (QPointF& place : places) place.setX((std::round(2 * (left + place.x() * zoom)) / 2 + 0.125) / zoom);
    glyphs.setPositions(places);
    return glyphs;
}

}  // namespace

Lettering::Lettering(const Copy& copy) : m_lineHeight{copy.lineHeight} {
    setAt(copy.size, copy);
    m_wanted = {m_lines->unwrappedWidth * scale(), heightOf(std::min(m_lineCount, copy.mostLines))};
    if (fits(copy)) return;
    shrink(copy);
    cut(copy);
}

double Lettering::heightOf(int lines) const {
    double height = 0;
    for (int index = 0; index < lines; ++index)
        height += std::ceil(m_lines->each[index].height * scale()) *
                  (index + 1 < lines || m_lineHeight > 1 ? m_lineHeight : 1);
    return height;
}

void Lettering::setAt(int size, const Copy& copy) {
    m_size = size;
    m_lines = linesOf(copy.words, copy.hand, copy.mostLines == 1 ? 0 : copy.width / scale());
    m_lineCount = static_cast<int>(m_lines->each.size());
}

bool Lettering::fits(const Copy& copy) const {
    return m_lineCount <= copy.mostLines && !m_lines->breaksAWord && isWithin(extent().width(), copy.width) &&
           isWithin(extent().height(), copy.height);
}

// To the largest size that fits, or else to the least.
void Lettering::shrink(const Copy& copy) {
    int least = std::min(copy.leastSize, copy.size);
    for (int most = copy.size - 1; least < most;) {
        // Most that do not fit are only just too large.
        setAt(most - (most - least) / 4, copy);
        if (fits(copy))
            least = m_size;
        else
            most = m_size - 1;
    }
    setAt(least, copy);
}

void Lettering::cut(const Copy& copy) {
    int kept = std::min(m_lineCount, copy.mostLines);
    while (kept > 1 && !isWithin(heightOf(kept) - overhang * m_size, copy.height)) --kept;
    m_isCutShort = kept < m_lineCount || (copy.mostLines == 1 && !isWithin(extent().width(), copy.width));
    if (!m_isCutShort) return;

    Copy shorter = copy;
    const double width = copy.width == 0 ? m_lines->width + shapingSize : copy.width / scale();
    shorter.words = cutShort(copy.words, copy.hand, m_lines->each[kept - 1].start, width);
    setAt(m_size, shorter);
    m_lineCount = std::min(m_lineCount, kept);
}

QImage Lettering::image(const Ink& ink) const {
    static QCache<Look, QImage> cache{qsizetype{4} * 1024 * 1024};  // Bytes.
    const Look look{m_lines->serial, m_size, m_lineCount, m_lineHeight, ink};
    if (const QImage* kept = cache.object(look)) return *kept;

    QImage image = paint(ink);
    cache.insert(look, new QImage{image}, image.sizeInBytes());
    return image;
}

QImage Lettering::paint(const Ink& ink) const {
    if (m_lines->width == 0) return {};
    const int margin = qCeil(overhang * m_size * ink.density);
    const QSizeF pixels = extent() * ink.density;
    QImage image{qCeil(pixels.width()) + 2 * margin, qCeil(pixels.height()) + 2 * margin,
                 QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    image.setOffset({margin, margin});

    QPainter painter{&image};
    const double zoom = scale() * ink.density;
    double top = 0;
    for (const Line& line : std::span{m_lines->each}.first(m_lineCount)) {
        const double left = margin + (ink.alignment * (m_lines->width - line.width) - line.left) * zoom;
        const double baseline = std::round(top * ink.density + line.ascent * zoom);
        painter.setTransform({zoom, 0, 0, zoom, 0, margin + baseline - line.ascent * zoom});
        for (const Line::Run& run : line.runs) {
            painter.setPen(run.colour.isValid() ? run.colour : QColor::fromRgba(ink.colour));
            painter.drawGlyphRun({}, onHalfPixels(run.glyphs, left, zoom));
        }
        if (ink.isStruckOut) {
            painter.resetTransform();
            const double size = m_size * ink.density;
            painter.fillRect(
                QRectF{left + line.left * zoom, margin + baseline - size / 3, line.width * zoom, std::ceil(size / 14)},
                QColor::fromRgba(ink.colour));
        }
        top += std::ceil(line.height * scale()) * m_lineHeight;
    }
    return image;
}

}  // namespace layon::art
