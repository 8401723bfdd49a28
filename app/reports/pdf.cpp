#include <QBuffer>
#include <QSvgRenderer>
#include <algorithm>

#include "app/reports/columns.h"
#include "app/reports/document.h"
#include "app/reports/pages.h"
#include "app/reports/words.h"

namespace layon::reports {
namespace {

constexpr QRgb gold = 0xFFC629;
constexpr QRgb ground = 0xEDE6D6;
constexpr QRgb hairlineInk = 0xCFC5AE;
constexpr double gap = 10 * point;
constexpr double cellPadding = 2 * point;
constexpr double writingPadding = 6 * point;

// With a point to each design pixel. Qt would draw the SVG's words as outlines, which cannot be searched.
void paintBox(QPainter& painter, const tournament::Box& box) {
    using tournament::Ground;
    const auto dotsOf = [](const tournament::Area& area) {
        return QRectF{area.x * point, area.y * point, area.width * point, area.height * point};
    };
    const QRectF area = dotsOf(box.area);
    painter.setPen({Qt::black, point});
    if (box.ground >= Ground::Shaded)
        painter.fillRect(area, box.ground == Ground::Line ? QColor{Qt::black} : QColor{hairlineInk});
    if (box.ground != Ground::None && box.ground != Ground::Line) painter.drawRect(area);
    for (const tournament::Lettering& each : box.lettering) {
        const QRectF room = dotsOf(each.area).translated(area.topLeft());
        const QString words = qstring(each.text).simplified();
        const bool isBold = each.stress == tournament::Stress::Strong;
        QFont font = sansFont(each.size(), isBold);
        if (QFontMetricsF{font}.horizontalAdvance(words) > room.width()) font = sansFont(12, isBold);
        // A band wraps at its width, so it is given a little more than the words were cut to.
        const Band band{{{QFontMetricsF{font}.elidedText(words, Qt::ElideMiddle, room.width()), font, room.x(),
                          room.width() + point, each.isCentred ? Qt::AlignHCenter : Qt::AlignLeft}}};
        band.drawLine(painter, 0, room.center().y() - band.lineHeight() / 2);
    }
}

class Typesetter {
public:
    explicit Typesetter(Pages& pages) : m_pages{pages} {}

    void title(const std::string& text, const std::string& subtitle) {
        m_pages.write(across(text, serifFont(22, true)));
        if (!subtitle.empty()) m_pages.write(across(subtitle, sansFont(9.5)));
        m_pages.advance(4 * point);
        m_pages.rule(gold, 2 * point);
        m_pages.advance(4 * point);
    }

    void operator()(const Heading& heading) {
        if (!heading.beginsPart) return head(heading.text, 40 * point);
        m_pages.turn();
        title(heading.text, "");
    }

    void operator()(const Paragraph& paragraph) {
        const double indent = paragraph.margin.empty() ? 0 : 52 * point;
        const Band band{{{qstring(paragraph.margin), sansFont(8.5, true), 0, indent},
                         {qstring(paragraph.text), serifFont(10.5), indent, m_pages.width() - indent}}};
        m_pages.makeRoom(std::min(band.lines(), 3) * band.lineHeight());
        m_pages.write(band);
        m_pages.advance(3 * point);
    }

    void operator()(const review::Table& table) { set(table, false); }
    void operator()(const Form& form) { set(form.table, true); }

    void operator()(const Gallery& gallery) {
        const auto perRow = static_cast<std::size_t>(gallery.perRow);
        const double width = (m_pages.width() + gap) / gallery.perRow - gap;
        const double height = width * aspectOf(gallery.pictures.front());
        head(gallery.title, height + 3 * gap);
        for (std::size_t first = 0; first < gallery.pictures.size(); first += perRow) {
            const std::span row =
                std::span{gallery.pictures}.subspan(first, std::min(perRow, gallery.pictures.size() - first));
            std::vector<Cell> captions;
            for (const Picture& picture : row)
                captions.push_back({qstring(picture.caption), sansFont(8),
                                    static_cast<double>(captions.size()) * (width + gap), width, Qt::AlignHCenter});
            const Band band{captions};
            m_pages.makeRoom(height + 2 * point + band.height());
            for (std::size_t index = 0; index < row.size(); ++index)
                QSvgRenderer{row[index].svg}.render(&m_pages.painter(),
                                                    {captions[index].x, m_pages.y(), width, height});
            m_pages.advance(height + 2 * point);
            m_pages.write(band);
            m_pages.advance(gap / 2);
        }
    }

    void operator()(const Poster& poster) {
        constexpr double largest = 0.7 * point;
        const tournament::Chart& chart = poster.chart;
        const double wanted = std::min(largest, m_pages.width() / chart.width);
        if (!poster.title.empty()) head(poster.title, std::min(wanted * chart.height, m_pages.width()));
        const double scale = std::min(wanted, (m_pages.roomLeft() - gap) / chart.height);
        QPainter& painter = m_pages.painter();
        painter.save();
        painter.translate(0, m_pages.y() + gap / 2);
        painter.scale(scale / point, scale / point);
        for (const tournament::Box& box : chart.boxes) paintBox(painter, box);
        painter.restore();
        m_pages.advance(scale * chart.height + gap);
    }

    // Each diagram is level with its paragraph, or as much higher as keeps them all on the page.
    void operator()(const Article& article) {
        constexpr double side = 150 * point;
        constexpr double roomForEach = side + 36 * point;
        const double left = m_pages.width() - side;
        const auto write = [&](const std::string& text, const QFont& font) {
            m_pages.write(Band{{{qstring(text), font, 0, left - 2 * gap}}});
        };

        m_pages.advance(gap / 2);
        auto toCome = static_cast<double>(
            std::ranges::count_if(article.passages, [](const auto& each) { return each.picture.has_value(); }));
        int page = m_pages.number();
        double free = m_pages.y();  // From here down, beside the text.
        const auto followPage = [&] {
            if (std::exchange(page, m_pages.number()) != m_pages.number()) free = 0;
        };
        for (const auto& [text, picture] : article.passages) {
            followPage();
            if (picture) {
                const double bottom = m_pages.y() + m_pages.roomLeft();
                if (free + roomForEach > bottom + 1) m_pages.turn();
                followPage();
                const double top = std::max(free, std::min(m_pages.y(), bottom - toCome-- * roomForEach));
                QSvgRenderer{picture->svg}.render(&m_pages.painter(), {left, top, side, side * aspectOf(*picture)});
                const Band caption{{{qstring(picture->caption), sansFont(8), left, side, Qt::AlignHCenter}}};
                for (int line = 0; line < std::min(3, caption.lines()); ++line)
                    caption.drawLine(m_pages.painter(), line, top + side + 2 * point + line * caption.lineHeight());
                free = top + roomForEach;
            }
            write(text, serifFont(11.5));
            m_pages.advance(7 * point);
        }
        if (!article.honours.empty()) write(said(Phrase{"The honours"}), serifFont(13, true));
        for (const std::string& honour : article.honours) write(honour, sansFont(9.5));
        followPage();
        m_pages.advance(std::max(0.0, free - m_pages.y()));
    }

private:
    static double aspectOf(const Picture& picture) {
        const QRectF box = QSvgRenderer{picture.svg}.viewBoxF();
        return box.height() / box.width();
    }

    Band across(const std::string& text, const QFont& font) const {
        return Band{{{qstring(text), font, 0, m_pages.width()}}};
    }

    // A heading stays with that much of what follows it.
    void head(const std::string& text, double kept) {
        const Band band = across(text, serifFont(14, true));
        if (!m_pages.makeRoom(gap + band.height() + kept)) m_pages.advance(gap);
        m_pages.write(band);
        m_pages.advance(2 * point);
    }

    // A row's cells, with no text in them yet.
    std::vector<Cell> cellsOf(const review::Table& table, bool isForm) const {
        const QFont font = sansFont(8.5);
        const std::vector<double> widths =
            isForm ? sharedWidths(table, m_pages.width())
                   : fittedWidths(table, m_pages.width(), 3 * cellPadding, columnTitleFont(), font);
        std::vector<Cell> cells;
        double x = 0;
        for (const review::Column& column : table.columns) {
            const double width = widths[cells.size()];
            cells.push_back(
                {{}, font, x + cellPadding, width - 2 * cellPadding, column.isNumber ? Qt::AlignRight : Qt::AlignLeft});
            x += width;
        }
        return cells;
    }

    static QFont columnTitleFont() { return sansFont(7.5, true); }

    void setColumnTitles(const review::Table& table, std::vector<Cell> cells) {
        if (!hasColumnTitles(table)) return;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            cells[column].text = qstring(table.columns[column].title);
            cells[column].font = columnTitleFont();
        }
        const Band band{cells};
        m_pages.rule(ground, band.height() + 2 * cellPadding);
        m_pages.advance(cellPadding);
        m_pages.write(band);
        m_pages.advance(cellPadding);
    }

    void set(const review::Table& table, bool isForm) {
        const double padding = isForm ? writingPadding : cellPadding;
        const auto keptRows = static_cast<double>(std::min<std::size_t>(table.rows.size(), 5));
        head(table.title, (24 + 16 * keptRows) * point);
        std::vector<Cell> cells = cellsOf(table, isForm);
        setColumnTitles(table, cells);
        std::size_t rowsLeft = table.rows.size();
        for (const review::Row& row : table.rows) {
            for (std::size_t column = 0; column < cells.size(); ++column)
                cells[column].text = qstring(row.cells[column]);
            const Band band{cells};
            const double height = band.height() + 2 * padding;
            // The last row is not left alone on its page.
            const bool takesLast = --rowsLeft == 1 && table.rows.size() > 2;
            if (m_pages.makeRoom(takesLast ? 2 * height : height) || m_pages.makeRoom(height))
                setColumnTitles(table, cells);
            if (isForm)
                for (const Cell& cell : std::span{cells}.subspan(1))
                    m_pages.painter().fillRect(QRectF{cell.x - cellPadding, m_pages.y(), 0.5 * point, height},
                                               hairlineInk);
            m_pages.advance(padding);
            m_pages.write(band);
            m_pages.advance(padding);
            m_pages.rule(hairlineInk, 0.5 * point);
        }
    }

    Pages& m_pages;
};

}  // namespace

QByteArray asPdf(const Document& document, Paper paper, const Progress& progress) {
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    {
        Pages pages{output, paper, qstring(document.title), qstring(dotted({document.warning, document.title}))};
        Typesetter typesetter{pages};
        typesetter.title(document.title, dotted({document.warning, document.subtitle}));
        double set = 0;
        for (const Block& block : document.blocks) {
            std::visit(typesetter, block);
            progress(++set / static_cast<double>(document.blocks.size()));
        }
    }
    return output.data();
}

}  // namespace layon::reports
