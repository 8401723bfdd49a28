#include "core/match/annotations.h"

#include <algorithm>

#include "core/match/recast.h"
#include "core/text/text.h"

namespace layon {

std::vector<std::string> Annotations::OfMoment::publicNotes() const {
    std::vector<std::string> texts;
    for (const auto& [step, note] : notes)
        if (!note.isPrivate) texts.push_back(note.text);
    return texts;
}

Annotations::Annotations(const Match& match) {
    using enum action::NoteKind;
    const std::vector<Step>& steps = match.steps();
    for (std::size_t index = 1; index < steps.size(); ++index) {
        if (!isAnnotation(steps[index].entry.action)) continue;
        const auto& note = std::get<action::Note>(steps[index].entry.action);
        if (note.kind == Story) {
            m_story = std::max(m_story, std::pair{note.number, note.text});
            continue;
        }
        OfMoment& moment = m_moments[annotatedStep(match, stepAfter(steps, note.number))];
        if (note.kind == Annotation && !isBlank(note.text)) moment.notes.emplace_back(index, note);
        moment.stars += note.kind == Star ? 1 : note.kind == NoStar ? -1 : 0;
        moment.diagrams += note.kind == Diagram ? 1 : note.kind == NoDiagram ? -1 : 0;
    }
}

const Annotations::OfMoment& Annotations::at(std::size_t step) const {
    static const OfMoment none;
    const auto found = m_moments.find(step);
    return found == m_moments.end() ? none : found->second;
}

std::size_t annotatedStep(const Match& match, std::size_t step) {
    const auto isMoment = [](const Step& each) {
        return each.stands() && each.takesBack.empty() && !std::holds_alternative<action::Note>(each.entry.action);
    };
    while (step > 0 && !isMoment(match.steps()[step])) --step;
    return step;
}

bool isAnnotation(const Action& action) {
    const auto* note = std::get_if<action::Note>(&action);
    return note && note->kind != action::NoteKind::Remark;
}

}  // namespace layon
