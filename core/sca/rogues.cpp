#include "core/sca/rogues.h"

#include "core/sca/bystanders.h"
#include "core/sca/combat.h"
#include "core/sca/fates.h"

namespace layon::sca {
namespace {

Result<Piece> interfererAt(const State& state, Square square, Rule rule) {
    Result<Piece> piece = bystanderAt(state, {Prompt::Fight}, square, rule);
    if (piece && state.markOf(*piece) != Mark::Interfering && state.markOf(*piece) != Mark::Survived)
        return refuse("That bystander has not been marked as interfering", rule);
    return piece;
}

}  // namespace

Checked check(const State& state, const action::Interfere& action) {
    const Result<Piece> piece = bystanderAt(state, {Prompt::Fight}, action.bystander, Rule{"6.1"});
    if (!piece) return refusalOf(piece);
    if (state.markOf(*piece) == Mark::Cleared) return refuse("Only a bystander that stayed can interfere", Rule{"6.1"});
    if (state.markOf(*piece) != Mark::Staying)
        return refuse("That bystander is already marked as interfering", Rule{"6.1"});
    return {};
}

void apply(State& state, const action::Interfere& action, Events& events) {
    const Piece& bystander = *state.board.at(action.bystander);
    state.markOf(bystander) = Mark::Interfering;
    events.emplace_back(event::Interfered{bystander});
}

Checked check(const State& state, const action::Crossed& action) {
    const Result<Piece> piece = interfererAt(state, action.interferer, Rule{"6.1"});
    if (!piece) return refusalOf(piece);
    if (state.markOf(*piece) == Mark::Survived)
        return refuse("An interferer that has been attacked may leave its square", Rule{"6.1"});
    return {};
}

void apply(State& state, const action::Crossed& action, Events& events) {
    kill(state, state.board.at(action.interferer)->home, event::Cause::CrossedLine, std::nullopt, events);
}

Checked check(const State& state, const action::Strike& action) {
    return interfererAt(state, action.interferer, Rule{"6.2"}).map([](const Piece&) {});
}

void apply(State& state, const action::Strike& action, Events& events) {
    const Who interferer = *state.board.at(action.interferer);
    const Who striker = state.combatant(action.by);
    if (action.killed) return kill(state, interferer.home, event::Cause::Struck, striker, events);
    state.markOf(interferer) = Mark::Survived;
    events.emplace_back(event::Survived{interferer, striker});
}

Checked check(const State& state, const action::Rogue& action) {
    const Result<Piece> piece = pieceAt(state, {Prompt::Fight, Prompt::Return}, action.survivor, Rule{"6.3"});
    if (!piece) return refusalOf(piece);
    if (state.prompt == Prompt::Fight && state.combat->kind == CombatKind::Rogue)
        return refuse("Nobody goes Rogue during a Rogue's fight", Rule{"6.3"});
    if (state.markOf(*piece) != Mark::Survived)
        return refuse("Only an interferer that has survived a strike may go Rogue", Rule{"6.3"});
    if (state.declaredRogue[piece->home.index()]) return refuse("A piece goes Rogue once a combat", Rule{"6.3"});
    return {};
}

void apply(State& state, const action::Rogue& action, Events& events) {
    const Who survivor = *state.board.at(action.survivor);
    events.emplace_back(event::WentRogue{survivor});
    if (survivor.kind == Kind::King)  // 6.5 The prompt and its clock go on.
        return kill(state, survivor.home, event::Cause::KingWentRogue, std::nullopt, events);

    state.declaredRogue.set(survivor.home.index());
    state.rogues.push_back(survivor.home);
    if (state.prompt == Prompt::Return) state.answered();  // The combat is settled, so its turn has come.
}

Checked check(const State& state, const action::Hunt& action) {
    const Result<Piece> quarry = pieceAt(state, {Prompt::Rogue}, action.quarry, Rule{"6.3"});
    if (!quarry) return refusalOf(quarry);
    if (quarry->home == state.subject) return refuse("That is the Rogue: pick the piece that it hunts", Rule{"6.3"});
    if (state.markOf(*quarry) == Mark::Cleared)
        return refuse("That piece cleared the field, so cannot be hunted", Rule{"6.3"});
    return {};
}

void apply(State& state, const action::Hunt& action, Events& events) {
    beginCombat(state, CombatKind::Rogue, *state.subject, state.board.at(action.quarry)->home, action.quarry, events);
}

Checked check(const State& state, const action::Stand&) { return onlyAt(state, {Prompt::Rogue}, Rule{"6.3"}); }

void apply(State& state, const action::Stand&, Events& events) {
    events.emplace_back(event::StoodDown{state.board[*state.subject]});
    std::erase(state.rogues, *state.subject);
    state.answered();
}

}  // namespace layon::sca
