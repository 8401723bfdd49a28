#include <algorithm>

#include "core/pgn/pgn.h"
#include "core/pgn/tags.h"

namespace layon::pgn {
namespace {

// What PGN keeps of a match: the moves that stand, and any `end`.
Actions mainLineOf(const Match& match) {
    Actions line;
    for (const Step& step : std::span{match.steps()}.subspan(1)) {
        const Action& action = step.entry.action;
        if (!step.stands()) continue;
        if (std::holds_alternative<action::Move>(action) || std::holds_alternative<action::End>(action))
            line.push_back(action);
    }
    return line;
}

// The reason for an `end` is no difference.
std::string wordsOf(Action action) {
    if (auto* end = std::get_if<action::End>(&action)) end->reason.clear();
    return spell(action);
}

}  // namespace

std::string mainLineText(const Match& match) {
    std::string text;
    for (const Action& action : mainLineOf(match)) text += wordsOf(action) + '\n';
    return text;
}

std::optional<Match> reconcile(Match stored, const Match& read) {
    if (stored.game().name != gameName || startingFen(stored) != startingFen(read)) return std::nullopt;
    const Actions had = mainLineOf(stored);
    const Actions given = mainLineOf(read);
    for (std::size_t index = 0; index < given.size(); ++index) {
        const bool fits = index < had.size() ? wordsOf(had[index]) == wordsOf(given[index])
                                             : stored.play({given[index], stored.now().at}).has_value();
        if (!fits) return std::nullopt;
    }
    for (const Step& step : std::span{read.steps()}.subspan(1)) {
        const auto* note = std::get_if<action::Note>(&step.entry.action);
        const auto isSame = [&](const Step& its) {
            const auto* ours = std::get_if<action::Note>(&its.entry.action);
            return ours && ours->text == note->text && ours->isPrivate == note->isPrivate;
        };
        if (note && std::ranges::none_of(stored.steps(), isSame) && !stored.play({step.entry.action, stored.now().at}))
            return std::nullopt;
    }
    return stored;
}

}  // namespace layon::pgn
