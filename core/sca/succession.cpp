#include "core/sca/succession.h"

#include "core/sca/combat.h"
#include "core/sca/fates.h"

namespace layon::sca {
namespace {

bool isInCombat(const State& state, const Piece& king) {
    const Mark mark = state.markOf(king);
    const bool interferes = hasBystanders(*state.combat) && (mark == Mark::Interfering || mark == Mark::Survived);
    return state.isCombatant(king) || interferes;
}

Team kinglessTeam(const State& state) { return state.board[state.fallenKings.front()].team; }

// 9.5, 9.6
void crown(State& state, Heir heir, Events& events) {
    const Team team = kinglessTeam(state);
    state.fallenKings.erase(state.fallenKings.begin());
    events.emplace_back(event::Crowned{state.board[heir.piece], team, heir.claim});
    freePrisoners(state, heir.piece, events);  // 5.5

    state.board.setTeam(heir.piece, team);
    state.board.setKind(heir.piece, Kind::King);
    state.board.setMoved(heir.piece);
    state.camps[team].successor.reset();
    dropAsSuccessor(state, heir.piece);
    for (Camp& camp : state.camps.values)
        if (camp.gambit == heir.piece) camp.gambit.reset();

    if (state.board[heir.piece].square == state.camps[team].throne)
        state.answered();
    else
        state.ask(Prompt::Throne, heir.piece);
}

}  // namespace

Checked mayBeSuccessor(const State& state, Team team, const Piece& heir) {
    if (heir.kind == Kind::King) return refuse("A King cannot be a successor", Rule{"9.1"});
    if (heir.team != team && heir.kind == Kind::Queen)
        return refuse("The other team's Queen cannot be the successor", Rule{"9.1"});
    if (state.camps[other(team)].gambit == heir.home)
        return refuse("The other team's Gambit cannot be the successor", Rule{"9.1"});
    return {};
}

Checked check(const State& state, const action::Successor& action) {
    const Result<Piece> heir = pieceAt(state, {Prompt::Clear, Prompt::Fight}, action.heir, Rule{"9.1"});
    if (!heir) return refusalOf(heir);
    const Piece* king = state.board.standing(action.team, Kind::King);
    if (!king || !isInCombat(state, *king))
        return refuse("A King may name a successor only while he is in combat", Rule{"9.1"});
    if (state.combat->kind == CombatKind::Final) return refuse("Nobody is crowned after the final combat", Rule{"9.7"});
    if (state.camps[action.team].successor) return refuse("This King's choice of successor still stands", Rule{"9.2"});
    return mayBeSuccessor(state, action.team, *heir);
}

void apply(State& state, const action::Successor& action, Events& events) {
    const Piece& heir = *state.board.at(action.heir);
    state.camps[action.team].successor = heir.home;
    events.emplace_back(event::SuccessorNamed{*state.board.standing(action.team, Kind::King), heir});
}

std::optional<Heir> heirOf(const State& state, Team team) {
    const Camp& camp = state.camps[team];
    if (camp.successor && state.board[*camp.successor].onBoard()) return Heir{*camp.successor, Claim::Successor};
    if (camp.gambit && state.board[*camp.gambit].onBoard()) return Heir{*camp.gambit, Claim::Gambit};
    if (const Piece* queen = state.board.standing(team, Kind::Queen)) return Heir{queen->home, Claim::Queen};
    return std::nullopt;
}

void succeed(State& state, Events& events) {
    if (const std::optional<Heir> heir = heirOf(state, kinglessTeam(state)))
        crown(state, *heir, events);
    else
        state.ask(Prompt::Proclaim, state.fallenKings.front());
}

Checked check(const State& state, const action::Proclaim& action) {
    const Result<Piece> heir = pieceAt(state, {Prompt::Proclaim}, action.heir, Rule{"9.4"});
    if (!heir) return refusalOf(heir);
    if (heir->kind == Kind::King) return refuse("The other King cannot be proclaimed", Rule{"9.4"});
    const Team others = other(kinglessTeam(state));
    if (heir->team != others && state.board.countStanding(others) > state.board.countStanding(others, Kind::King))
        return refuse("The herald proclaims a piece of the other team, while it has one besides its King", Rule{"9.4"});
    return {};
}

void apply(State& state, const action::Proclaim& action, Events& events) {
    crown(state, Heir{state.board.at(action.heir)->home, Claim::Proclaimed}, events);
}

Checked check(const State& state, const action::Throne&) { return onlyAt(state, {Prompt::Throne}, Rule{"9.6"}); }

void apply(State& state, const action::Throne&, Events& events) {
    const Who king = state.board[*state.subject];
    const Square throne = state.camps[king.team].throne;
    if (const Piece* occupant = state.board.at(throne))
        return beginCombat(state, CombatKind::Position, king.home, occupant->home, throne, events);
    events.emplace_back(event::Enthroned{king, throne});
    state.board.put(king.home, throne);
    state.answered();
}

Checked check(const State& state, const action::Stay&) { return onlyAt(state, {Prompt::Throne}, Rule{"9.6"}); }

void apply(State& state, const action::Stay&, Events& events) {
    events.emplace_back(event::ThroneDeclined{state.board[*state.subject]});
    state.answered();
}

}  // namespace layon::sca
