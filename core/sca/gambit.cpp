#include "core/sca/gambit.h"

#include "core/sca/combat.h"

namespace layon::sca {

bool canFightGambit(const Board& board) {
    return board.standing(Team::White, Kind::Pawn) && board.standing(Team::Black, Kind::Pawn);
}

Checked check(const State& state, const action::Gambit& action) {
    const Result<Piece> pawn = pieceAt(state, {Prompt::Gambit}, action.pawn, Rule{"2.1"});
    if (!pawn) return refusalOf(pawn);
    if (state.camps[pawn->team].gambit) return refuse("That team has already named its Gambit", Rule{"2.1"});
    if (pawn->kind != Kind::Pawn) return refuse("Only a pawn can be the Gambit", Rule{"2.1"});
    return {};
}

void apply(State& state, const action::Gambit& action, Events& events) {
    const Piece& pawn = *state.board.at(action.pawn);
    state.camps[pawn.team].gambit = pawn.home;
    events.emplace_back(event::GambitNamed{pawn});

    const std::optional<Home> white = state.camps[Team::White].gambit;
    const std::optional<Home> black = state.camps[Team::Black].gambit;
    if (white && black) beginCombat(state, CombatKind::Gambit, *white, *black, std::nullopt, events);  // 2.2
}

Checked check(const State& state, const action::Opening&) { return onlyAt(state, {Prompt::Opening}, Rule{"2.3"}); }

void apply(State& state, const action::Opening& action, Events& events) {
    const Team winner = *state.gambitWinner;
    state.turn = action.first;
    state.nearTeam = action.end == FieldEnd::Near ? winner : other(winner);
    state.combat.reset();
    events.emplace_back(event::Opened{winner, action.first, action.end});
    state.answered();
}

}  // namespace layon::sca
