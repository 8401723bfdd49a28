#include "core/review/log.h"

#include <algorithm>

#include "core/match/annotations.h"
#include "core/prompts/scene.h"
#include "core/review/one_of.h"
#include "core/text/text.h"

namespace layon::review {
namespace {

bool isLogged(const Step& step, Weight weight, Detail detail) {
    using namespace action;
    const Action& done = step.entry.action;
    if (const auto* note = std::get_if<Note>(&done)) return !note->isPrivate && !isBlank(note->text);
    if (weight != Weight::Routine) return true;
    if (isOneOf<Hold, Continue, ClockAdd, ClockRestart, ClockStop, Cleared, ClearedAll, Stays, LayOn, Resume, Played>(
            done))
        return false;
    const bool leadsOn = isOneOf<Round>(done) || step.after.prompt() == Prompt::Passage ||
                         prompts::findEvent<event::CombatBegan>(step.events);
    return detail == Detail::Blows || !(leadsOn || prompts::findEvent<event::ThroneDeclined>(step.events));
}

}  // namespace

std::vector<Happening> logOf(const Match& match, Detail detail) {
    const Annotations annotations{match};
    std::vector<Happening> log = timeline(match, false);
    std::erase_if(log, [&](const Happening& each) {
        const Annotations::OfMoment& marks = annotations.at(each.step);
        return each.step > 0 && !marks.isStarred() && marks.publicNotes().empty() &&
               !isLogged(match.steps()[each.step], each.weight, detail);
    });
    return log;
}

std::set<Home> piecesIn(const Step& step) {
    std::set<Home> homes;
    for (const Event& event : step.events)
        std::visit(
            [&](const auto& each) {
                if constexpr (requires { each.fighters; })
                    for (const Side side : bothSides) homes.insert(each.fighters[side].home);
                if constexpr (requires { each.piece; }) homes.insert(each.piece.home);
                if constexpr (requires { each.pawn; }) homes.insert(each.pawn.home);
                if constexpr (requires { each.king; }) homes.insert(each.king.home);
                if constexpr (requires { each.queen; }) homes.insert(each.queen.home);
                if constexpr (requires { each.rook; }) homes.insert(each.rook.home);
                if constexpr (requires { each.knight; }) homes.insert(each.knight.home);
                if constexpr (requires { each.prisoner; }) homes.insert(each.prisoner.home);
                if constexpr (requires { each.by.home; }) homes.insert(each.by.home);
                if constexpr (requires { each.heir; }) homes.insert(each.heir.home);
                if constexpr (requires { each.by->home; })
                    if (each.by) homes.insert(each.by->home);
            },
            event);
    return homes;
}

}  // namespace layon::review
