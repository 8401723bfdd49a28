#include "db/merging/histories.h"

#include <algorithm>

#include "db/merge.h"
#include "db/tables/mentions.h"

namespace layon::db {
namespace {

using Steps = std::vector<std::size_t>;

Steps playOf(const Match& match) {
    Steps play;
    for (std::size_t step = 1; step <= match.actionCount(); ++step)
        if (!std::holds_alternative<action::Note>(match.steps()[step].entry.action)) play.push_back(step);
    return play;
}

std::size_t lengthWithoutLateAssignments(const Match& match, const Steps& play) {
    std::size_t length = play.size();
    const auto namesSomeone = [&](std::size_t step) {
        const Action& action = match.steps()[step].entry.action;
        return std::holds_alternative<action::Assign>(action) || std::holds_alternative<action::Played>(action);
    };
    while (match.prompt() == Prompt::Over && length > 0 && namesSomeone(play[length - 1])) --length;
    return length;
}

// Takes them off `play`.
Steps cutFrom(Steps& play, std::size_t first) {
    Steps rest{play.begin() + static_cast<std::ptrdiff_t>(std::min(first, play.size())), play.end()};
    play.resize(play.size() - rest.size());
    return rest;
}

}  // namespace

std::optional<Agreement> compare(const Match& ours, const OwnTimes& ourTimes, const Match& theirs,
                                 const OwnTimes& theirTimes) {
    if (!sameStart(ours, theirs)) return std::nullopt;
    Steps our = playOf(ours);
    Steps their = playOf(theirs);

    Agreement agreement;
    if (const std::size_t length = lengthWithoutLateAssignments(ours, our);
        length == lengthWithoutLateAssignments(theirs, their)) {
        agreement.ourAssignments = cutFrom(our, length);
        agreement.theirAssignments = cutFrom(their, length);
    }
    agreement.furtherPlay = cutFrom(their, our.size());
    for (std::size_t index = 0; index < their.size(); ++index) {
        const Entry& one = ours.steps()[our[index]].entry;
        const Entry& other = theirs.steps()[their[index]].entry;
        const std::optional<Millis> ourTime = ownTimeOf(ours, ourTimes, our[index]);
        const std::optional<Millis> theirTime = ownTimeOf(theirs, theirTimes, their[index]);
        const bool timesAgree =
            ourTime == theirTime || (!ourTime && theirTime <= one.at) || (!theirTime && ourTime <= other.at);
        if (!timesAgree || bareLine(one.action) != bareLine(other.action)) return std::nullopt;
        if (!ourTime && theirTime) agreement.learnt[our[index]] = theirTime;
    }
    return agreement;
}

std::vector<PlacedNote> notesOf(const Match& match) {
    std::vector<PlacedNote> notes;
    for (std::size_t step = 1; step <= match.actionCount(); ++step) {
        const Entry& entry = match.steps()[step].entry;
        if (const auto* note = std::get_if<action::Note>(&entry.action))
            notes.push_back({step, {step - 1 - notes.size(), entry.at}, *note});
    }
    return notes;
}

}  // namespace layon::db
