#include "app/gui/archive/career.h"

#include <set>

#include "app/gui/shell/match_words.h"
#include "db/figures.h"

namespace layon::gui {
namespace {

// A match that was played on also keeps its original's id, and each person's figures since then.
const std::string originalSubject = "original match";
std::string sinceOriginal(const std::string& personId) { return personId + " since"; }

void enter(db::Figures& figures, const std::string& subject, const review::Tally& tally) {
    for (std::size_t index = 0; index < tally.values.size(); ++index)
        if (const std::int64_t value = tally.values[index]; value != 0)
            figures[subject][spell(static_cast<review::Figure>(index))] = value;
}

db::Figures figuresByPerson(const Match& match) {
    db::Figures figures;
    for (const review::Participant& person : review::participantsOf(match))
        if (!person.personId.empty()) enter(figures, person.personId, person.tally);
    if (const std::optional<Original>& original = match.setup().original) {
        figures[originalSubject][original->id] = 1;
        for (const review::Participant& person : review::participantsOf(match, original->actions))
            if (!person.personId.empty()) enter(figures, sinceOriginal(person.personId), person.tally);
    }
    return figures;
}

}  // namespace

db::Attempt<std::vector<review::CareerMatch>> careerOf(db::Archive& archive, const std::string& personId) {
    const auto counted = db::figuresOf(archive, {.personId = personId, .withPractice = false}, {1, figuresByPerson});
    if (!counted) return db::failureOf(counted);
    std::set<std::string> ids;
    for (const db::CountedMatch& each : *counted) ids.insert(each.summary.id);

    std::vector<review::CareerMatch> career;
    for (const auto& [summary, figures] : *counted) {
        const auto original = figures.find(originalSubject);
        const bool hasOriginal = original != figures.end() && ids.contains(original->second.begin()->first);
        const auto own = figures.find(hasOriginal ? sinceOriginal(personId) : personId);
        if (own == figures.end()) continue;  // As a herald or a bard.
        review::CareerMatch match{summary.id, headingOf(summary).toStdString(), summary.started.substr(0, 10)};
        for (const auto& [name, value] : own->second)
            if (const std::optional<review::Figure> figure = parse<review::Figure>(name)) match.tally[*figure] = value;
        career.push_back(std::move(match));
    }
    return career;
}

}  // namespace layon::gui
