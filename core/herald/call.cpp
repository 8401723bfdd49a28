#include "core/herald/call.h"

#include <algorithm>

#include "core/herald/phrases/ceremony.h"
#include "core/herald/phrases/combat.h"
#include "core/herald/phrases/marshal.h"
#include "core/herald/phrases/names.h"
#include "core/herald/phrases/questions.h"
#include "core/herald/question.h"
#include "core/herald/tell.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

using namespace std::chrono_literals;

struct ClockMark {
    Millis remaining;
    const Wording* warning;
};
constexpr std::array clockMarks{ClockMark{30s, &phrase::thirtySeconds}, ClockMark{10s, &phrase::tenSeconds},
                                ClockMark{0s, &phrase::timeIsUp}};

bool isSilent(const Step& step) {
    const auto* const note = std::get_if<action::Note>(&step.entry.action);
    return note && (note->isPrivate || note->kind != action::NoteKind::Remark || isBlank(note->text));
}

// An amendment is told as one correction, with all that its tap played again.
bool isCorrection(const Match& match, std::size_t step) {
    const Step& last = match.steps()[step];
    return has<event::Undone>(last.events) || has<event::Corrected>(last.events) ||
           has<event::Undone>(match.steps()[last.tap].events);
}

std::size_t lastSpoken(const Match& match, std::size_t step) {
    while (step > 0 && isSilent(match.steps()[step])) --step;
    return step;
}

void tellTap(Telling& telling, std::size_t step) {
    const std::vector<Step>& steps = telling.match().steps();
    const std::size_t first = steps[step].tap;
    if (step == 0) telling.add(Weight::News, phrase::welcome, {telling.team(Team::White), telling.team(Team::Black)});
    if (has<event::Undone>(steps[step].events) || has<event::Undone>(steps[first].events))
        tellUndoing(telling, steps[first - 1].after);
    else
        for (std::size_t each = first; each <= step; ++each) tellStep(telling, each);
}

// While the field is held, nobody is asked to move or fight.
void askUnlessHeld(Telling& telling, const View& view, const Events& latest) {
    const bool isHeld = view.prompt != Prompt::Over && (telling.moment().heldSince || telling.moment().adjourned);
    if (!isHeld)
        askQuestion(telling, view, latest);
    else if (has<event::Held>(latest) || has<event::Adjourned>(latest))
        telling.question.reset();
    else
        telling.ask(Weight::Headline, telling.say(phrase::holdStands));
}

Telling tellCall(const Match& match, std::size_t step, const View& view, const Voice& voice, NameForm form) {
    Telling telling{match, step, voice, form};
    tellTap(telling, step);
    const Step& last = match.steps()[step];
    const Step& first = match.steps()[last.tap];
    askUnlessHeld(telling, view, has<event::Undone>(first.events) ? first.events : last.events);
    if (telling.question) telling.lines.push_back(*telling.question);
    return telling;
}

Text joined(const std::vector<Line>& lines) {
    Text text;
    for (const Line& line : lines) append(text, line.text);
    return text;
}

bool fitsBrief(const std::vector<Line>& lines) { return countCharacters(written(joined(lines))) <= briefCharacters; }

// Leaves out the lightest lines, as far as `heaviest`, until the rest fit. Of equals, the earliest goes. The word
// "Correction!" never goes, nor is it left alone.
std::vector<Line> trimmed(const Telling& telling, Weight heaviest) {
    std::vector<Line> lines = telling.lines;
    const std::ptrdiff_t kept = isCorrection(telling.match(), telling.step()) ? 1 : 0;
    while (std::ssize(lines) > kept + 1 && !fitsBrief(lines)) {
        const auto lightest = std::ranges::min_element(lines.begin() + kept, lines.end(), {}, &Line::weight);
        if (lightest->weight > heaviest) break;
        lines.erase(lightest);
    }
    return lines;
}

// Titles go before any news does, and then bynames.
Text briefOf(const Telling& full, const View& view, const Voice& voice) {
    const auto retold = [&](NameForm form) { return tellCall(full.match(), full.step(), view, voice, form); };
    std::vector<Line> lines = trimmed(full, Weight::Flourish);
    if (!fitsBrief(lines)) lines = trimmed(retold(NameForm::Untitled), Weight::Flourish);
    if (!fitsBrief(lines)) lines = trimmed(retold(NameForm::Short), Weight::Fall);
    return joined(lines);
}

std::string subjectOf(const Speaker& speaker, const View& view) {
    if (view.prompt == Prompt::Over) return speaker.translated(phrase::overHeading);
    if (view.prompt == Prompt::Proclaim || view.prompt == Prompt::Throne)
        return speaker.translated(phrase::successionHeading);
    if (!view.combat) return view.turnNumber == 0 ? speaker.translated(phrase::beforePlayHeading) : std::string{};
    switch (view.combat->kind) {
    case CombatKind::Gambit: return speaker.translated(phrase::gambitHeading);
    case CombatKind::Passage: return speaker.translated(phrase::passageHeading);
    case CombatKind::Rogue: return speaker.translated(phrase::rogueHeading);
    case CombatKind::Final: return speaker.translated(phrase::finalHeading);
    case CombatKind::Position: break;
    }
    const Square place = view.combat->square.value_or(view[view.combat->fighters[Side::Defender]].square);
    return speaker.translated(phrase::positionHeading, {spell(place)});
}

std::string headingOf(const Speaker& speaker, const View& view) {
    std::string subject = subjectOf(speaker, view);
    if (view.turnNumber == 0) return subject;
    const std::string turn = speaker.translated(phrase::turnHeading, {std::to_string(view.turnNumber)});
    return subject.empty() ? turn : speaker.translated(phrase::turnAndSubject, {turn, subject});
}

std::vector<Named> candidatesOf(const Speaker& speaker) {
    std::vector<Named> candidates;
    for (const Action& action : speaker.moment().listedActions())
        if (const auto* const proclaim = std::get_if<action::Proclaim>(&action))
            candidates.push_back(speaker.card(*speaker.board().at(proclaim->heir)));
    return candidates;
}

}  // namespace

Call callAt(const Match& match, std::size_t step, const Voice& voice) {
    step = lastSpoken(match, step);
    const Events& latest = match.steps()[step].events;
    const View view = match.steps()[step].after.view();
    Telling telling = tellCall(match, step, view, voice, NameForm::Titled);

    Call call{step, telling.moment().at, headingOf(telling, view)};
    call.cry = joined(telling.lines);
    call.brief = briefOf(telling, view, voice);
    call.isCorrection = isCorrection(match, step);
    call.isHold = has<event::Held>(latest);
    call.isRoutine = has<event::Cleared>(latest) || has<event::Stayed>(latest);
    call.aside = telling.aside.empty() && !call.isHold ? stakes(telling, view) : telling.aside;
    if (!telling.moment().heldSince &&
        (view.prompt == Prompt::Clear || (view.prompt == Prompt::Fight && has<event::CombatBegan>(latest))))
        call.salutes = telling.say(phrase::salutes);
    if (view.prompt == Prompt::Proclaim) call.candidates = candidatesOf(telling);
    call.directions = std::move(telling.directions);
    call.people = telling.takePeople();
    return call;
}

Call currentCall(const Match& match, const Voice& voice) { return callAt(match, match.actionCount(), voice); }

std::vector<Call> callsBefore(const Match& match, std::size_t step, std::size_t count, const Voice& voice) {
    std::vector<Call> calls;
    for (step = lastSpoken(match, step); step > 0 && calls.size() < count; step = calls.back().step)
        calls.push_back(callAt(match, match.steps()[step].tap - 1, voice));
    return calls;
}

Text clockWarning(ClockReading before, ClockReading now, const Voice& voice) {
    const Wording* warning = nullptr;
    for (const ClockMark& mark : clockMarks)
        if (before.remaining > mark.remaining && now.remaining <= mark.remaining) warning = mark.warning;
    if (!warning) return {};
    const std::string_view pattern = voice.style == Style::Plain ? warning->plain : warning->ceremonial.front();
    return {{say({pattern, {}}, voice.translate)}};
}

std::optional<Millis> nextClockMark(ClockReading now) {
    for (const ClockMark& mark : clockMarks)
        if (mark.remaining < now.remaining) return mark.remaining;
    return std::nullopt;
}

}  // namespace layon::herald
