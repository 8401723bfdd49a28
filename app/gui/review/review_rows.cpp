#include "app/gui/review/review_rows.h"

#include <QCoreApplication>
#include <algorithm>

#include "app/gui/faces/face_words.h"
#include "app/gui/shell/said.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/prompts/step_label.h"
#include "core/review/headline.h"

namespace layon::gui {

namespace {

QString remarkAt(const Match& match, std::size_t step, const review::Chances& chances) {
    const auto swing = std::ranges::find(chances.swings, step, &review::Swing::step);
    if (swing == chances.swings.end()) return {};
    const double before = chances.white[swing->turn - 1];
    const double after = chances.white[swing->turn];
    const Team gainer = after > before ? Team::White : Team::Black;
    const auto percent = [&](double white) { return spell(qRound(100 * (gainer == Team::White ? white : 1 - white))); };
    QString swung =
        said(Phrase{"The chance of %1 rose from %2% to %3%.",
                    {herald::teamName(match.setup(), gainer, qtTranslate()), percent(before), percent(after)}});
    if (swing->better.empty()) return swung;
    return swung + ' ' +
           said(Phrase{"Better: %1.",
                       {prompts::adviceLabel(match, step - 1, *record::readAction(swing->better), qtTranslate())}});
}

}  // namespace

TimelineEntry timelineEntry(const Match& match, const std::vector<review::Happening>& listed, std::size_t index,
                            record::Audience audience, const review::Chances& chances, const Annotations& annotations) {
    const review::Happening& happening = listed[index];
    const review::Headline headline = review::headline(match, happening.step, audience, qtTranslate());
    const Annotations::OfMoment& marks = annotations.at(happening.step);
    QStringList notes;
    for (const auto& [step, note] : marks.notes) {
        if (!note.isPrivate) notes << sentence(note.text);
        if (note.isPrivate && audience == record::Audience::Marshal) notes << said(Phrase{"Private: %1", {note.text}});
    }
    return {.step = static_cast<int>(happening.step),
            .turn = happening.turnNumber,
            .time = qstring(herald::matchTime(match.steps()[happening.step].after.at)),
            .title = sentence(headline.title),
            .detail = sentence(headline.detail),
            .remark = remarkAt(match, happening.step, chances),
            .notes = notes.join('\n'),
            .starred = marks.isStarred(),
            .drawn = marks.hasDiagram(),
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
