#include "core/match/amendment.h"

#include <algorithm>

namespace layon {
namespace {

// They bore on a clock that has long since run.
bool isSpent(const Action& action) {
    return std::holds_alternative<action::ClockAdd>(action) || std::holds_alternative<action::ClockRestart>(action) ||
           std::holds_alternative<action::ClockStop>(action) || std::holds_alternative<action::Adjourn>(action);
}

// A line names squares, and must not come to be about other pieces.
bool isOfSamePieces(const Action& action, const Board& was, const Board& is) {
    const auto holdsSame = [&](Square square) {
        return was.at(square) && is.at(square) ? was.at(square)->home == is.at(square)->home
                                               : was.isEmpty(square) == is.isEmpty(square);
    };
    return std::visit(Overloaded{[&](const action::Move& move) { return holdsSame(move.from) && holdsSame(move.to); },
                                 [&](const action::Substitute& substitute) { return holdsSame(substitute.piece); },
                                 [&](const action::Remove& remove) { return holdsSame(remove.piece); },
                                 [&](const action::Successor& successor) { return holdsSame(successor.heir); },
                                 [&](const action::Place& place) {
                                     return !std::holds_alternative<Square>(place.piece) ||
                                            holdsSame(std::get<Square>(place.piece));
                                 },
                                 [](const auto&) { return true; }},
                      action);
}

// A fighter is assigned to the same piece, wherever it now is.
Action followingItsPiece(const Step& step, const Board& board) {
    for (const Event& event : step.events)
        if (const auto* assigned = std::get_if<event::Assigned>(&event))
            return action::Assign{nameOf(board[assigned->piece.home]),
                                  step.after.lineup->fighter(assigned->piece.home)};
    return step.entry.action;
}

}  // namespace

Result<Amendment> amendmentOf(const Match& match, std::size_t step, const std::optional<Action>& replacement) {
    std::vector<std::size_t> later = match.standingFrom(step);
    if (later.empty() || later.back() != step) return refuse("That line cannot be changed", Rule{"12.7"});

    Amendment amendment;
    Match trial = match;
    const auto play = [&](const Action& action) {
        Checked played = trial.play({action, match.now().at, !amendment.actions.empty()});
        if (played) amendment.actions.push_back(action);
        return played;
    };
    if (const Checked played = play(action::Undo{static_cast<int>(later.size())}); !played) return refusalOf(played);
    if (const Checked played = replacement ? play(*replacement) : Checked{}; !played) return refusalOf(played);

    later.pop_back();
    std::ranges::reverse(later);
    bool isAstray = false;  // Once a turn cannot be played, those after it would be another match.
    for (const std::size_t index : later) {
        const Board& board = trial.now().game->board();
        const Action action = followingItsPiece(match.steps()[index], board);
        const Moment& before = match.steps()[index - 1].after;
        const bool isOfNames =
            std::holds_alternative<action::Assign>(action) || std::holds_alternative<action::Played>(action);
        const bool fits = isOfNames || (!isAstray && isOfSamePieces(action, before.game->board(), board));
        if (isSpent(action) || (fits && play(action))) continue;
        amendment.dropped.insert(amendment.dropped.begin(), index);
        isAstray = isAstray || (before.prompt() == Prompt::Move && !isOfNames);
    }
    amendment.after = trial.now();
    return amendment;
}

}  // namespace layon
