#include "app/reports/pages.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <algorithm>

#include "app/art/art.h"
#include "app/translation/direction.h"

namespace layon::reports {
namespace {

QFont fontOf(const QString& family, double points, bool bold) {
    QFont font{family};
    font.setPixelSize(qRound(points * point));
    font.setWeight(bold ? QFont::Bold : QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures and alternate signs have no character of their own, so a reader could not search for them.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

// Vollkorn's own 1 looks like a small capital I, which makes a square such as c1 hard to read.
QList<QTextLayout::FormatRange> plainDigits(const QString& text, const QFont& font) {
    static const QRegularExpression digits{"[0-9]+"};
    if (font.family() != art::serif) return {};
    QTextCharFormat format;
    format.setFont(fontOf(art::sans, 0.88 * font.pixelSize() / point, font.bold()));
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& found : digits.globalMatch(text))
        ranges.append({static_cast<int>(found.capturedStart()), static_cast<int>(found.capturedLength()), format});
    return ranges;
}

}  // namespace

QFont sansFont(double points, bool bold) { return fontOf(art::sans, points, bold); }
QFont serifFont(double points, bool bold) { return fontOf(art::serif, points, bold); }

Band::Band(const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
        QString text = cell.text.normalized(QString::NormalizationForm_C).replace('\n', QChar::LineSeparator);
        QFont font = cell.font;
        if (needsShaping(text)) {
            font.setStyleStrategy(QFont::PreferDefault);
            text = isolated(text);
        }
        auto layout = std::make_unique<QTextLayout>(text, font);
        QTextOption option{cell.alignment};
        option.setTextDirection(Qt::LeftToRight);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        layout->setFormats(plainDigits(text, cell.font));
        layout->setCacheEnabled(true);
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(cell.width);
            line.setPosition({cell.x, -line.ascent()});
        }
        layout->endLayout();
        m_lines = std::max(m_lines, layout->lineCount());
        m_lineHeight = std::max(m_lineHeight, 1.3 * cell.font.pixelSize());
        m_layouts.push_back(std::move(layout));
    }
}

void Band::drawLine(QPainter& painter, int line, double top) const {
    for (const std::unique_ptr<QTextLayout>& layout : m_layouts)
        if (line < layout->lineCount()) layout->lineAt(line).draw(&painter, {0, top + 0.77 * m_lineHeight});
}

Pages::Pages(QIODevice& output, Paper paper, const QString& title, QString foot)
    : m_writer{&output}, m_foot{std::move(foot)} {
    m_writer.setResolution(static_cast<int>(72 * point));
    m_writer.setPageSize(QPageSize{paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter});
    m_writer.setPageMargins({16, 15, 16, 11}, QPageLayout::Millimeter);
    m_writer.setTitle(title);
    m_writer.setCreator("Lay On");
    m_painter.begin(&m_writer);
    m_painter.setPen(QColor{"#14171F"});
    writeFoot();
}

void Pages::turn() {
    m_writer.newPage();
    ++m_number;
    m_y = 0;
    writeFoot();
}

bool Pages::makeRoom(double height) {
    if (m_y + height <= bottom() || height > bottom()) return false;
    turn();
    return true;
}

void Pages::write(const Band& band) {
    for (int line = 0; line < band.lines(); ++line) {
        makeRoom(band.lineHeight());
        band.drawLine(m_painter, line, m_y);
        advance(band.lineHeight());
    }
}

void Pages::rule(const QColor& colour, double thickness) {
    m_painter.fillRect(QRectF{0, m_y, width(), thickness}, colour);
}

void Pages::writeFoot() {
    const QFont font = sansFont(7.5);
    const double room = width() - 30 * point;
    const Band foot{{{QFontMetricsF{font}.elidedText(m_foot, Qt::ElideRight, room), font, 0, width()},
                     {QString::number(m_number), font, 0, width(), Qt::AlignRight}}};
    foot.drawLine(m_painter, 0, m_writer.height() - foot.lineHeight());
}

}  // namespace layon::reports
