#include "app/gui/items/label_item.h"

#include <algorithm>
#include <utility>

namespace layon::gui {
namespace {

// How much of the spare room goes before the words.
double shareBefore(int alignment) {
    if ((alignment & Qt::AlignCenter) != 0) return 0.5;
    return (alignment & (Qt::AlignRight | Qt::AlignBottom)) != 0 ? 1 : 0;
}

}  // namespace

void LabelItem::setText(const QString& text) {
    if (std::exchange(m_text, text) != text) readText();
}

void LabelItem::setIsMarkup(bool isMarkup) {
    if (std::exchange(m_isMarkup, isMarkup) != isMarkup) readText();
}

void LabelItem::componentComplete() {
    PictureItem::componentComplete();
    connect(this, &LabelItem::colorChanged, this, &LabelItem::outdate);
    for (const auto signal : {&LabelItem::sizeChanged, &LabelItem::leastSizeChanged,
                              &LabelItem::maximumLineCountChanged, &LabelItem::serifChanged, &LabelItem::styleChanged})
        connect(this, signal, this, &LabelItem::change);
    change();
}

void LabelItem::geometryChange(const QRectF& now, const QRectF& before) {
    PictureItem::geometryChange(now, before);
    if ((widthValid() && now.width() != before.width()) || (heightValid() && now.height() != before.height())) change();
}

void LabelItem::readText() {
    m_words = m_isMarkup ? art::readMarkup(m_text) : art::Words{m_text};
    emit textChanged();
    change();
}

// Others may be waiting for a size that comes from the words. One that is given its size can wait for the frame.
void LabelItem::change() {
    m_isLaidOut = false;
    outdate();
    if (!isComponentComplete() || (widthValid() && heightValid())) return;
    if (widthValid()) {  // That width may itself follow the words'.
        art::Copy unwrapped = copy();
        unwrapped.width = 0;
        setImplicitWidth(art::Lettering{unwrapped}.wanted().width() + m_leftPadding + m_rightPadding);
    }
    if (!m_isLaidOut) layOut();
}

art::Copy LabelItem::copy() const {
    const int size = std::max(m_size, m_legibleSize);
    const QFont::Weight weight = m_isHeavy ? QFont::ExtraBold : m_isBold ? QFont::Bold : QFont::Medium;
    const bool isBoxed = m_shrinks && heightValid() && m_mostLines > 1;
    return {.words = m_words,
            .hand = {m_isSerif, weight, m_isItalic, m_isInCapitals, m_tracking},
            .size = size,
            .leastSize = m_shrinks ? std::max(m_leastSize, m_legibleSize) : size,
            .lineHeight = m_lineHeight,
            .mostLines = std::max(1, m_mostLines),
            .width = widthValid() ? std::max(0.0, width() - m_leftPadding - m_rightPadding) : 0,
            .height = isBoxed ? std::max(0.0, height() - m_topPadding - m_bottomPadding) : 0};
}

void LabelItem::layOut() {
    m_isLaidOut = true;
    const art::Lettering& lettering = m_lettering.emplace(copy());
    const QSizeF padding{m_leftPadding + m_rightPadding, m_topPadding + m_bottomPadding};
    const QSizeF extent = lettering.extent();
    const QSizeF implicit =
        QSizeF{lettering.wanted().width(), (heightValid() ? lettering.wanted() : extent).height()} + padding;
    const QSizeF spare =
        QSizeF{widthValid() ? width() : implicit.width(), heightValid() ? height() : implicit.height()} - padding -
        extent;
    m_content = {
        {m_leftPadding + shareBefore(m_across) * spare.width(), m_topPadding + shareBefore(m_down) * spare.height()},
        extent};
    setImplicitSize(implicit.width(), implicit.height());
    emit laidOut();
}

LabelItem::Picture LabelItem::picture(double density) {
    if (!m_isLaidOut) layOut();
    if (!m_lettering || width() <= 0) return {};
    const QImage image = m_lettering->image({m_colour.rgba(), shareBefore(m_across), m_isStruckOut, density});
    return sharp(image, m_content.topLeft() - QPointF{image.offset()} / density, density);
}

}  // namespace layon::gui

#include "moc_label_item.cpp"
