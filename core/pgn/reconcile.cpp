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

bool agree(const Action& one, const Action& another) {
    const auto* end = std::get_if<action::End>(&one);
    const auto* otherEnd = std::get_if<action::End>(&another);
    return end && otherEnd ? end->winner == otherEnd->winner : spell(one) == spell(another);
}

}  // namespace

std::optional<Match> reconcile(Match stored, const Match& read) {
    if (stored.game().name != gameName || startingFen(stored) != startingFen(read)) return std::nullopt;
    const Actions had = mainLineOf(stored);
    const Actions given = mainLineOf(read);
    for (std::size_t index = 0; index < given.size(); ++index) {
        const bool fits = index < had.size() ? agree(had[index], given[index])
                                             : stored.play({given[index], stored.now().at}).has_value();
        if (!fits) return std::nullopt;
    }
    return stored;
}

}  // namespace layon::pgn
