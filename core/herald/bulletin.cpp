#include "core/herald/bulletin.h"

#include "core/herald/phrases/names.h"
#include "core/herald/speaker.h"

namespace layon::herald {
namespace {

constexpr std::size_t callsRecalled = 3;

void labelClock(Bulletin& bulletin, const Speaker& speaker) {
    std::string_view purpose;
    if (bulletin.view.prompt == Prompt::Move) {
        bulletin.clockOwner = written(speaker.team(bulletin.view.turn));
        purpose = phrase::toMove;
    } else if (bulletin.view.prompt == Prompt::Clear) {
        bulletin.clockOwner = speaker.translated(phrase::bystanders);
        purpose = phrase::toClear;
    } else if (bulletin.view.prompt == Prompt::Return) {
        bulletin.clockOwner = speaker.translated(phrase::everyone);
        purpose = phrase::toReturn;
    }
    if (speaker.moment().heldSince && bulletin.view.prompt != Prompt::Over) purpose = phrase::onHold;
    bulletin.clockPurpose = purpose.empty() ? bulletin.call.heading : speaker.translated(purpose);
}

}  // namespace

Bulletin Bulletins::latest(const Match& match, const Voice& voice) {
    catchUp(match);
    const std::size_t step = match.actionCount();
    Bulletin bulletin{callAt(match, step, voice), callsBefore(match, step, callsRecalled, voice), match.view(),
                      m_combatsWon[step], m_patter.latest(match, voice)};
    labelClock(bulletin, Speaker{match, step, voice});
    return bulletin;
}

void Bulletins::catchUp(const Match& match) {
    for (std::size_t step = m_combatsWon.size(); step < match.steps().size(); ++step) {
        ByTeam<int> won = step == 0 ? ByTeam<int>{} : m_combatsWon.back();
        for (const Event& event : match.steps()[step].events) {
            if (const auto* const decided = std::get_if<event::CombatDecided>(&event))
                ++won[decided->fighters[decided->winner].team];
            if (const auto* const undone = std::get_if<event::Undone>(&event)) won = m_combatsWon[undone->step - 1];
        }
        m_combatsWon.push_back(won);
    }
}

}  // namespace layon::herald
