#include "core/herald/chronicle.h"

#include "core/herald/phrases/marshal.h"
#include "core/herald/phrases/names.h"
#include "core/herald/question.h"
#include "core/match/annotations.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

Telling tellingOf(const Match& match, std::size_t step, record::Audience audience, const Voice& voice) {
    Telling telling{match, step, voice};
    tellStep(telling, step);
    const auto* const note = std::get_if<action::Note>(&match.steps()[step].entry.action);
    if (note && note->isPrivate && note->kind == action::NoteKind::Remark && !isBlank(note->text) &&
        audience == record::Audience::Marshal)
        telling.add(Weight::News, phrase::privateNote, {quoted(note->text)});
    return telling;
}

Text storyOf(const Telling& telling, Weight lightest) {
    Text text;
    for (const Line& line : telling.lines)
        if (line.weight >= lightest) append(text, line.text);
    append(text, telling.reasons);
    return text;
}

std::string twoDigits(long long number) { return (number < 10 ? "0" : "") + std::to_string(number); }

}  // namespace

Text account(const Match& match, std::size_t step, record::Audience audience, const Voice& voice) {
    const Telling telling = tellingOf(match, step, audience, voice);
    Text text = storyOf(telling, Weight::Detail);
    if (text.empty()) text = storyOf(telling, Weight::Flourish);
    if (text.empty() && telling.question) text = telling.question->text;
    return text;
}

std::vector<ChronicleLine> chronicle(const Match& match, record::Audience audience, const Voice& voice) {
    std::vector<ChronicleLine> lines;
    const std::vector<Step>& steps = match.steps();
    const Annotations annotations{match};
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (!steps[step].stands() || has<event::Undone>(steps[step].events)) continue;
        Telling telling = tellingOf(match, step, audience, voice);
        for (const auto& [noteStep, note] : annotations.at(step).notes)
            if (!note.isPrivate || audience == record::Audience::Marshal)
                telling.add(Weight::News, note.isPrivate ? phrase::privateNote : phrase::annotated,
                            {quoted(note.text)});
        Text text = storyOf(telling, Weight::Detail);
        const int turnNumber = step == 0 ? 0 : steps[step - 1].after.game->turnNumber();
        if (!text.empty()) lines.push_back({step, steps[step].after.at, turnNumber, std::move(text)});
    }
    return lines;
}

std::string writeChronicle(const Match& match, record::Audience audience, const Voice& voice) {
    const Speaker speaker{match, 0, voice};
    std::string page = isBlank(match.setup().title) ? "" : match.setup().title + '\n';
    page += speaker.translated(phrase::teamAgainstTeam,
                               {written(speaker.team(Team::White)), written(speaker.team(Team::Black))}) +
            '\n';

    const bool isTimed = match.now().at > Millis{};
    std::optional<int> turn;
    for (const ChronicleLine& line : chronicle(match, audience, voice)) {
        if (turn != line.turnNumber) {
            turn = line.turnNumber;
            page += '\n' +
                    speaker.translated(*turn == 0 ? phrase::beforePlayHeading : phrase::turnHeading,
                                       {std::to_string(*turn)}) +
                    '\n';
        }
        page += "  " + (isTimed ? matchTime(line.at) + "  " : "") + written(line.text) + '\n';
    }
    return page;
}

std::string matchTime(Millis at) {
    const std::chrono::hh_mm_ss time{at};
    const std::string seconds = ':' + twoDigits(time.seconds().count());
    if (time.hours().count() == 0) return std::to_string(time.minutes().count()) + seconds;
    return std::to_string(time.hours().count()) + ':' + twoDigits(time.minutes().count()) + seconds;
}

}  // namespace layon::herald
