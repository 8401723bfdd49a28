#include <QBuffer>
#include <QImage>
#include <QSvgRenderer>

#include "app/reports/drawings.h"
#include "app/reports/match_report.h"
#include "app/reports/pages.h"
#include "app/reports/sharing.h"
#include "app/reports/words.h"
#include "core/review/headline.h"
#include "core/review/timeline.h"

namespace layon::reports {
namespace {

constexpr QSize postSize{1080, 1350};
constexpr double postMargin = 60;

// In the middle of a strip, at the largest size that fits it.
void writeStrip(QPainter& painter, const std::string& text, QFont font, double top, double height) {
    const auto bandOf = [&] {
        return Band{{{qstring(text), font, postMargin, postSize.width() - 2 * postMargin, Qt::AlignHCenter}}};
    };
    while (bandOf().height() > height && font.pixelSize() > 16) font.setPixelSize(font.pixelSize() - 2);
    const Band band = bandOf();
    const int lines = std::min(band.lines(), static_cast<int>(height / band.lineHeight()));
    for (int line = 0; line < lines; ++line)
        band.drawLine(painter, line, top + (height - lines * band.lineHeight()) / 2 + line * band.lineHeight());
}

}  // namespace

QByteArray pictureOf(const Match& match, std::optional<std::size_t> step) {
    const std::size_t shown = review::standingStep(match, step.value_or(match.actionCount()));
    review::Headline words = step ? review::headline(match, shown, record::Audience::Public, qtTranslate())
                                  : review::resultOf(match, qtTranslate());
    if (const int turn = shown == 0 ? 0 : match.steps()[shown - 1].after.game->turnNumber(); step && turn > 0)
        words.title = said(Phrase{"Turn %1: %2", {spell(turn), words.title}});

    QImage image{postSize, QImage::Format_RGB32};
    image.fill(QColor{"#FFFDF7"});
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, 0, postSize.width(), 200, QColor{"#14171F"});
    painter.setPen(QColor{"#FFC629"});
    writeStrip(painter, words.title, serifFont(17, true), 20, 100);
    painter.setPen(QColor{"#FFFBF0"});
    writeStrip(painter, words.detail, sansFont(8), 115, 75);
    QSvgRenderer{boardDiagram(match, shown, prompts::nameTagsAt(match, shown, prompts::wholeWords))}.render(
        &painter, {15, 225, 1000, 1006});
    painter.setPen(QColor{"#14171F"});
    writeStrip(painter, review::titleOf(match.setup(), qtTranslate()), serifFont(10, true), 1232, 56);
    writeStrip(painter, occasionLine(match.setup()), sansFont(6), 1288, 44);
    painter.end();

    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

}  // namespace layon::reports
