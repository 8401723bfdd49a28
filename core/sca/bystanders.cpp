#include "core/sca/bystanders.h"

#include <algorithm>

#include "core/sca/combat.h"

namespace layon::sca {
namespace {

Checked checkHasBystanders(const State& state) {
    if (hasBystanders(*state.combat)) return {};
    const CombatKind kind = state.combat->kind;
    return refuse("This fight has no clearing and no interference", Rule{kind == CombatKind::Gambit  ? "2.2"
                                                                         : kind == CombatKind::Rogue ? "6.3"
                                                                                                     : "9.7"});
}

bool isStaying(const State& state, const Piece& piece) {
    return piece.onBoard() && !state.isCombatant(piece) && state.markOf(piece) == Mark::Staying;
}

Refused interfererStays() { return refuse("An interferer's mark cannot be changed", Rule{"4.2"}); }

}  // namespace

Result<Piece> bystanderAt(const State& state, std::initializer_list<Prompt> prompts, Square square, Rule rule) {
    Result<Piece> piece = pieceAt(state, prompts, square, rule);
    if (!piece) return piece;
    if (const Checked open = checkHasBystanders(state); !open) return refusalOf(open);
    if (state.isCombatant(*piece)) return refuse("That is one of the two fighters, not a bystander", rule);
    return piece;
}

Checked check(const State& state, const action::Cleared& action) {
    const Result<Piece> piece = bystanderAt(state, {Prompt::Clear, Prompt::Fight}, action.bystander, Rule{"4.2"});
    if (!piece) return refusalOf(piece);
    if (state.markOf(*piece) == Mark::Cleared) return refuse("That bystander has already cleared", Rule{"4.2"});
    if (state.markOf(*piece) != Mark::Staying) return interfererStays();
    return {};
}

void apply(State& state, const action::Cleared& action, Events& events) {
    const Piece& bystander = *state.board.at(action.bystander);
    state.markOf(bystander) = Mark::Cleared;
    events.emplace_back(event::Cleared{bystander});
}

Checked check(const State& state, const action::ClearedAll&) {
    if (Checked open = onlyAt(state, {Prompt::Clear, Prompt::Fight}, Rule{"4.2"}); !open) return open;
    if (Checked open = checkHasBystanders(state); !open) return open;
    if (std::ranges::none_of(state.board.pieces(), [&](const Piece& piece) { return isStaying(state, piece); }))
        return refuse("Nobody is left to clear", Rule{isKingAgainstKing(state) ? "4.8" : "4.2"});
    return {};
}

void apply(State& state, const action::ClearedAll&, Events& events) {
    for (const Piece& piece : state.board.pieces())
        if (isStaying(state, piece)) state.markOf(piece) = Mark::Cleared;
    events.emplace_back(event::AllCleared{});
}

Checked check(const State& state, const action::Stays& action) {
    const Result<Piece> piece = bystanderAt(state, {Prompt::Clear, Prompt::Fight}, action.bystander, Rule{"4.2"});
    if (!piece) return refusalOf(piece);
    if (isKingAgainstKing(state)) return refuse("When King fights King, every bystander leaves", Rule{"4.8"});
    if (state.markOf(*piece) == Mark::Staying) return refuse("That bystander already counts as staying", Rule{"4.2"});
    if (state.markOf(*piece) != Mark::Cleared) return interfererStays();
    return {};
}

void apply(State& state, const action::Stays& action, Events& events) {
    const Piece& bystander = *state.board.at(action.bystander);
    state.markOf(bystander) = Mark::Staying;
    events.emplace_back(event::Stayed{bystander});
}

}  // namespace layon::sca
