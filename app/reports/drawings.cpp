#include "app/reports/drawings.h"

#include <QMap>
#include <QRectF>
#include <algorithm>

#include "app/art/art.h"
#include "app/art/paints.h"
#include "app/reports/words.h"
#include "core/prompts/picture.h"
#include "core/review/headline.h"
#include "core/review/timeline.h"

namespace layon::reports {
namespace {

constexpr auto ink = "#14171F";
constexpr auto hairline = "#CFC5AE";

QString paintOf(const Setup& setup, Team team) { return art::paintOf(spell(colourOf(setup, team))).piece; }

class Canvas {
public:
    void add(const QString& element) { m_body += element + '\n'; }

    void fill(const QRectF& box, const QString& paint) {
        add(QStringLiteral(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
                .arg(box.x())
                .arg(box.y())
                .arg(box.width())
                .arg(box.height())
                .arg(paint));
    }

    void stroke(const QString& path, const QString& paint, double width, bool dashed = false) {
        add(QStringLiteral(R"(<path d="%1" fill="none" stroke="%2" stroke-width="%3"%4/>)")
                .arg(path, paint, QString::number(width), dashed ? R"( stroke-dasharray="6,4")" : ""));
    }

    void write(QPointF at, const std::string& text, int size, const QString& anchor = "middle", bool isBold = false) {
        add(QStringLiteral(R"(<text x="%1" y="%2" font-family="Inter" font-size="%3" text-anchor="%4" )"
                           R"(fill="%5"%6>%7</text>)")
                .arg(QString::number(at.x()), QString::number(at.y()), QString::number(size), anchor, ink,
                     isBold ? R"( font-weight="bold")" : "", escaped(text)));
    }

    void stand(const Setup& setup, const Piece& piece, const QRectF& box) {
        place("pieces/" + qstring(spell(piece.team) + '-' + spell(piece.kind)), paintOf(setup, piece.team), box, 100);
    }

    void mark(const std::string& name, const QRectF& box) { place("marks/" + qstring(name), ink, box, 68); }

    // At the edge of the box towards which it points.
    void heading(int bearing, const QRectF& box) {
        add(QStringLiteral(R"-(<g transform="rotate(%1,%2,%3)">)-")
                .arg(bearing)
                .arg(box.center().x())
                .arg(box.center().y()));
        place("badges/heading", ink, {box.center().x() - 6, box.top() - 6, 12, 12}, 26);
        add("</g>");
    }

    QByteArray finish(int width, int height) const {
        QString svg = QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" )"
                                     R"(xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 %1 %2"><defs>)")
                          .arg(width)
                          .arg(height);
        // Qt takes a list of families for one unknown name, and passes over this rule. A browser may lack Inter.
        svg += "<style>@media all { text { font-family: Inter, sans-serif } }</style>";
        for (auto drawing = m_drawings.begin(); drawing != m_drawings.end(); ++drawing)
            svg += "<g id=\"" + drawing.key() + "\">" + drawing.value() + "</g>";
        return (svg + "</defs>\n" + m_body + "</svg>").toUtf8();
    }

private:
    // Each drawing is defined once, however often it stands on the board.
    void place(const QString& path, const QString& paint, const QRectF& box, double drawnSize) {
        const QString name = path.section('/', 1);
        if (!m_drawings.contains(name))
            m_drawings[name] = QString::fromUtf8(art::drawing(path, QColor{paint})).section('>', 1).remove("</svg>");
        add(QStringLiteral(R"-(<g transform="translate(%1,%2) scale(%3)"><use xlink:href="#%4"/></g>)-")
                .arg(box.x())
                .arg(box.y())
                .arg(box.width() / drawnSize)
                .arg(name));
    }

    QMap<QString, QString> m_drawings;
    QString m_body;
};

QString lineAcross(double from, double to, double y) { return QStringLiteral("M%1,%2 H%3").arg(from).arg(y).arg(to); }

// It shrinks to fit, and only then is cut short. Letters are seldom wider than 0.62 of their size.
struct Fitted {
    Fitted(const std::string& words, int width, int largest, int least) {
        const QString whole = qstring(words).simplified();
        const auto room = static_cast<qsizetype>(width / 0.62);
        size = static_cast<int>(std::clamp<qsizetype>(room / std::max<qsizetype>(1, whole.size()), least, largest));
        text = (whole.size() > room / size ? whole.left(room / size - 1) + "…" : whole).toStdString();
    }

    std::string text;
    int size = 0;
};

}  // namespace

QByteArray boardDiagram(const Match& match, std::size_t step, const prompts::NameTags& names) {
    const Setup& setup = match.setup();
    View view = match.steps()[step].after.view();
    view.lastMove = step == 0 ? std::nullopt : review::squaresOfHeadline(match, step);

    constexpr double cell = 40;
    constexpr double margin = 18;
    constexpr std::array portalMarks{"portal-red", "portal-green", "portal-blue"};
    const auto boxOf = [](Square square) {
        return QRectF{margin + square.file() * cell, 1 + (7 - square.rank()) * cell, cell, cell};
    };
    Canvas canvas;
    const prompts::BoardPicture picture = prompts::pictureOf(view);
    for (const prompts::SquarePicture& each : picture.squares) {
        const Square square = each.square;
        const QRectF box = boxOf(square);
        canvas.fill(box, each.isLatest ? "#FFD966" : each.isDark ? "#93AB7C" : "#F6EFD9");
        if (square.file() == 0) canvas.write({8, box.center().y() + 5}, spell(square).substr(1), 13);
        if (square.rank() == 0) canvas.write({box.center().x(), box.bottom() + 15}, spell(square).substr(0, 1), 13);
    }
    canvas.stroke("M18,1 h320 v320 h-320 Z", ink, 1.5);

    for (const prompts::SquarePicture& each : picture.squares) {
        const QRectF box = boxOf(each.square);
        if (each.promotes) canvas.mark("promotes-" + spell(*each.promotes), box);
        if (each.portal) canvas.mark(portalMarks[static_cast<std::size_t>(*each.portal)], box);
        if (each.plate == prompts::Plate::Barrier) canvas.mark(spell(each.plate), box);
        const std::string name = each.piece ? names[each.piece->home.index()].name : "";
        if (each.piece)
            canvas.stand(setup, *each.piece,
                         name.empty() ? box.adjusted(1.5, 1.5, -1.5, -1.5) : box.adjusted(4.5, 0.5, -4.5, -8.5));
        if (const Fitted tag{name, 42, 8, 4}; !name.empty())
            canvas.write({box.center().x(), box.bottom() - 2}, tag.text, tag.size, "middle", true);
        if (each.bearing) canvas.heading(*each.bearing, box);
        const auto health = std::ranges::find(each.badges, prompts::Sign::Health, &prompts::Badge::sign);
        if (health == each.badges.end()) continue;
        canvas.fill({box.right() - 12, box.top(), 12, 14}, "#FFFFFF");
        canvas.write({box.right() - 6, box.top() + 11.5}, spell(health->number), 12);
    }
    return canvas.finish(340, 342);
}

QByteArray chartDrawing(const Match& match) {
    const std::vector<review::ChartPoint> points = review::chart(match);
    const review::ChartScale scale = review::scaleOf(points);
    const QRectF plot{30, 48, 560, 150};
    const auto xOf = [&](double turn) { return plot.left() + plot.width() * turn / scale.turns; };
    const auto yOf = [&](int count) { return plot.bottom() - plot.height() * count / scale.most; };

    Canvas canvas;
    for (int count = 0; count <= scale.most; count += scale.countsApart) {
        canvas.stroke(lineAcross(plot.left(), plot.right(), yOf(count)), hairline, 1);
        canvas.write({plot.left() - 8, yOf(count) + 4}, spell(count), 11, "end");
    }
    for (int turn = 0; turn <= scale.turns; turn += scale.turnsApart)
        canvas.write({xOf(turn), plot.bottom() + 16}, spell(turn), 11);

    for (const Team team : bothTeams) {
        const bool isBlack = team == Team::Black;
        QString path = QStringLiteral("M%1,%2").arg(plot.left()).arg(yOf(points.front().standing[team]));
        for (std::size_t turn = 1; turn < points.size(); ++turn)
            path +=
                QStringLiteral(" H%1 V%2").arg(xOf(static_cast<double>(turn))).arg(yOf(points[turn].standing[team]));
        canvas.stroke(path, paintOf(match.setup(), team), 2.5, isBlack);

        const double row = isBlack ? 28 : 10;
        canvas.stroke(lineAcross(plot.left(), plot.left() + 26, row), paintOf(match.setup(), team), 2.5, isBlack);
        const Phrase legend{"%1: %2 at the end", {teamName(match.setup(), team), spell(points.back().standing[team])}};
        canvas.write({plot.left() + 34, row + 4}, said(legend), 12, "start");
    }
    return canvas.finish(604, 220);
}

QByteArray badgeAndToken(const Setup& setup, const Piece& piece, const std::string& place, const std::string& name) {
    const QString paint = paintOf(setup, piece.team);
    Canvas canvas;
    canvas.fill({3, 3, 194, 194}, paint);
    canvas.fill({17, 17, 166, 166}, "#FFFFFF");
    canvas.stand(setup, piece, {29, 15, 142, 142});
    canvas.write({21, 32}, place, 15, "start");

    const Fitted fitted{name, 156, 20, 7};
    canvas.write({100, 175}, fitted.text, fitted.size);
    canvas.stroke("M1,1 h198 v198 h-198 Z", ink, 0.5, true);

    const QString ring = QStringLiteral(R"(<circle cx="268" cy="100" r="%1" %2/>)");
    canvas.add(ring.arg("52", "fill=\"#FFFFFF\" stroke-width=\"10\" stroke=\"" + paint + '"'));
    canvas.add(ring.arg("59", R"(fill="none" stroke="#14171F" stroke-width="0.5" stroke-dasharray="6,4")"));
    canvas.stand(setup, piece, {234, 58, 68, 68});
    canvas.write({268, 139}, place, 13);
    return canvas.finish(330, 200);
}

QByteArray drawingOf(const tournament::Chart& chart) {
    using tournament::Ground;
    Canvas canvas;
    for (const tournament::Box& box : chart.boxes) {
        const QRect area{box.area.x + 1, box.area.y + 1, box.area.width, box.area.height};
        if (box.ground >= Ground::Shaded) canvas.fill(area, box.ground == Ground::Line ? ink : hairline);
        if (box.ground != Ground::None && box.ground != Ground::Line)
            canvas.stroke(QStringLiteral("M%1,%2 h%3 v%4 h-%3 Z")
                              .arg(area.x())
                              .arg(area.y())
                              .arg(area.width())
                              .arg(area.height()),
                          ink, 1);
        for (const tournament::Lettering& each : box.lettering) {
            const Fitted fitted{each.text, each.area.width, each.size(), 11};
            const QPointF at{each.area.x + (each.isCentred ? each.area.width / 2.0 : 0),
                             each.area.y + each.area.height / 2.0 + 0.36 * fitted.size};
            if (!each.text.empty())
                canvas.write(at + area.topLeft(), fitted.text, fitted.size, each.isCentred ? "middle" : "start",
                             each.stress == tournament::Stress::Strong);
        }
    }
    return canvas.finish(chart.width + 2, chart.height + 2);
}

QByteArray edgeMarker(const std::string& sign) {
    Canvas canvas;
    canvas.write({165, 150}, sign, 184);
    canvas.fill({105, 191, 120, 5}, ink);  // So that it is not set out upside down.
    canvas.stroke("M1,1 h328 v198 h-328 Z", ink, 0.5, true);
    return canvas.finish(330, 200);
}

}  // namespace layon::reports
