#include "app/gui/review/review_rows.h"

#include <QCoreApplication>

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"
#include "core/herald/chronicle.h"
#include "core/review/headline.h"

namespace layon::gui {

TimelineEntry timelineEntry(const Match& match, const std::vector<review::Happening>& listed, std::size_t index,
                            record::Audience audience) {
    const review::Happening& happening = listed[index];
    const review::Headline headline = review::headline(match, happening.step, audience, qtTranslate());
    return {.step = static_cast<int>(happening.step),
            .turn = happening.turnNumber,
            .time = qstring(herald::matchTime(match.steps()[happening.step].after.at)),
            .title = sentence(headline.title),
            .detail = sentence(headline.detail),
            .piece = lookOf(match.setup(), headline.piece),
            .beginsTurn = index == 0 || listed[index - 1].turnNumber != happening.turnNumber,
            .turningPoint = happening.weight == review::Weight::TurningPoint,
            .undone = happening.isUndone};
}

std::vector<ChronicleLine> chronicleOf(const Match& match) {
    std::vector<ChronicleLine> lines;
    std::optional<int> turn;
    for (const auto& line : herald::chronicle(match, record::Audience::Public, {.translate = qtTranslate()})) {
        const QString heading = line.turnNumber == 0
                                    ? QCoreApplication::translate("Chronicle", "Before play")
                                    : QCoreApplication::translate("Chronicle", "Turn %1").arg(line.turnNumber);
        const bool beginsTurn = std::exchange(turn, line.turnNumber) != line.turnNumber;
        lines.push_back({beginsTurn ? heading : QString{}, qstring(herald::matchTime(line.at)), markupOf(line.text),
                         static_cast<int>(line.step)});
    }
    return lines;
}

}  // namespace layon::gui

#include "moc_review_rows.cpp"
