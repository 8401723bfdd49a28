#include "app/art/lines.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QTextBoundaryFinder>
#include <QTextLayout>
#include <algorithm>
#include <cmath>

#include "app/art/art.h"

namespace layon::art {
namespace {

constexpr double boundless = 1e6;

struct Key {
    Words words;
    Hand hand;
    int width = 0;
    friend bool operator==(const Key&, const Key&) = default;
};

std::size_t qHash(const Key& key, std::size_t seed) { return qHashMulti(seed, key.words.text, key.width); }

using Kept = std::shared_ptr<const Lines>;

QCache<Key, Kept>& cache() {
    static QCache<Key, Kept> kept{16'384};  // Letters.
    // Glyphs hold their fonts, which must be let go before Qt is.
    [[maybe_unused]] static const bool isTidied = (qAddPostRoutine([] { kept.clear(); }), true);
    return kept;
}

QFont fontOf(const Hand& hand) {
    QFont font{QStringList{hand.isSerif ? serif : sans}, -1, hand.weight, hand.isItalic};
    font.setPixelSize(shapingSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    if (hand.isInCapitals) font.setCapitalization(QFont::AllUppercase);
    if (hand.tracking != 0) font.setLetterSpacing(QFont::AbsoluteSpacing, hand.tracking * shapingSize);
    return font;
}

QList<QTextLayout::FormatRange> formatsOf(const Words& words) {
    QList<QTextLayout::FormatRange> formats;
    for (const Stress& stress : words.stresses) {
        QTextCharFormat format;
        if (stress.isBold) format.setFontWeight(QFont::Bold);
        if (stress.isItalic) format.setFontItalic(true);
        formats.append({stress.start, stress.length, format});
    }
    return formats;
}

std::vector<Line::Run> runsOf(const QTextLine& line, const Words& words) {
    std::vector<Line::Run> runs;
    int from = line.textStart();
    const int end = from + line.textLength();
    const auto takeTo = [&](int to, const QColor& colour) {
        to = std::min(to, end);
        if (to <= from) return;
        for (const QGlyphRun& glyphs : line.glyphRuns(from, to - from)) runs.push_back({glyphs, colour});
        from = to;
    };
    for (const Stress& stress : words.stresses) {
        if (!stress.colour.isValid()) continue;
        takeTo(stress.start, {});
        takeTo(stress.start + stress.length, stress.colour);
    }
    takeTo(end, {});
    return runs;
}

bool breaksAWord(const QString& text, const std::vector<Line>& lines) {
    if (lines.size() == 1) return false;
    QTextBoundaryFinder breaks{QTextBoundaryFinder::Line, text};
    return std::any_of(lines.begin() + 1, lines.end(), [&](const Line& line) {
        breaks.setPosition(line.start);
        return !breaks.isAtBoundary();
    });
}

Lines shape(const Key& key) {
    static quint64 serial = 0;
    const QString text = QString{key.words.text}.replace(u'\n', QChar::LineSeparator);
    QTextOption option{Qt::AlignLeft | Qt::AlignAbsolute};
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setUseDesignMetrics(true);
    QTextLayout layout{text, fontOf(key.hand)};
    layout.setTextOption(option);
    layout.setFormats(formatsOf(key.words));
    layout.setCacheEnabled(true);

    Lines lines{.serial = ++serial};
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const bool beginsParagraph = line.textStart() == 0 || text[line.textStart() - 1] == QChar::LineSeparator;
        if (beginsParagraph) {
            line.setLineWidth(boundless);
            lines.unwrappedWidth = std::max(lines.unwrappedWidth, line.naturalTextWidth());
        }
        if (key.width > 0) line.setLineWidth(key.width);
        lines.width = std::max(lines.width, line.naturalTextWidth());
        lines.each.push_back({runsOf(line, key.words), line.textStart(), line.naturalTextRect().x(),
                              line.naturalTextWidth(), line.ascent(), line.ascent() + line.descent()});
    }
    layout.endLayout();
    lines.breaksAWord = breaksAWord(text, lines.each);
    return lines;
}

}  // namespace

std::shared_ptr<const Lines> linesOf(const Words& words, const Hand& hand, double width) {
    const Key unwrapped{words, hand};
    const Key wrapped{words, hand, static_cast<int>(std::ceil(std::min(width, boundless)))};
    const auto needsNoWrapping = [&](const Kept& lines) {
        return width == 0 || lines->unwrappedWidth <= wrapped.width;
    };
    if (const Kept* kept = cache().object(unwrapped); kept && needsNoWrapping(*kept)) return *kept;
    if (const Kept* kept = cache().object(wrapped)) return *kept;

    Kept lines = std::make_shared<const Lines>(shape(wrapped));
    cache().insert(needsNoWrapping(lines) ? unwrapped : wrapped, new Kept{lines}, words.text.size() + 16);
    return lines;
}

Words cutShort(Words words, const Hand& hand, int start, double width) {
    Hand widest = hand;
    if (!words.stresses.isEmpty()) widest.weight = std::max(hand.weight, QFont::Bold);
    const QString rest = words.text.sliced(start).section(u'\n', 0, 0) + u'…';
    words.text = words.text.first(start) + QFontMetricsF{fontOf(widest)}.elidedText(rest, Qt::ElideRight, width);
    return words;
}

}  // namespace layon::art
