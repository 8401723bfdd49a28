#include "core/sca/queens.h"

#include "core/sca/homecoming.h"

namespace layon::sca {
namespace {

Checked mayBeWonBack(const State& state, Team team) {
    if (Checked open = onlyAt(state, {Prompt::Move}, Rule{"8.1"}); !open) return open;
    const Piece* queen = capturedQueen(state, team);
    if (!queen) return refuse("That team has no captured Queen to win back", Rule{"8.1"});
    if (state.camps[team].ransoms >= state.rules.ransoms)
        return refuse("She has had all her ransoms and challenges", Rule{"8.4"});
    if (!state.board.isEmpty(queen->home.square) && !hasEmptyHomeSquare(state, team))
        return refuse("She has no empty home square to return to", Rule{"8.5"});
    return {};
}

void winBack(State& state, const Who& queen) {
    state.board.takeOff(queen.home, Status::Returning);
    state.returning.push_back(queen.home);
    state.answered();
}

}  // namespace

const Piece* capturedQueen(const State& state, Team team) {
    for (const Piece& piece : state.board.pieces())
        if (piece.team == team && piece.status == Status::Captured) return &piece;
    return nullptr;
}

Checked check(const State& state, const action::Ransom& action) {
    if (Checked open = mayBeWonBack(state, action.team); !open) return open;
    const bool offerStands = state.camps[action.team].offerStands;
    if (action.step == RansomStep::Offered && offerStands) return refuse("A ransom offer already stands", Rule{"8.2"});
    if (action.step == RansomStep::Withdrawn && !offerStands) return refuse("No ransom offer stands", Rule{"8.2"});
    return {};
}

void apply(State& state, const action::Ransom& action, Events& events) {
    const Who queen = *capturedQueen(state, action.team);
    Camp& camp = state.camps[action.team];
    events.emplace_back(event::RansomNoted{queen, action.step, action.remark});
    camp.offerStands = action.step == RansomStep::Offered;
    if (action.step != RansomStep::Paid) return;
    ++camp.ransoms;
    winBack(state, queen);
}

Checked check(const State& state, const action::Challenge& action) {
    if (Checked open = mayBeWonBack(state, action.team); !open) return open;
    if (state.camps[action.team].offerStands)
        return refuse("Her bard cannot challenge while a ransom offer stands", Rule{"8.3"});
    return {};
}

void apply(State& state, const action::Challenge& action, Events& events) {
    const Who queen = *capturedQueen(state, action.team);
    events.emplace_back(event::Challenged{queen, action.won, action.remark});
    ++state.camps[action.team].ransoms;
    if (action.won) winBack(state, queen);
}

}  // namespace layon::sca
