#include "core/sca/combat.h"

#include "core/sca/fates.h"

namespace layon::sca {
namespace {

// 4.4 The round wins that `piece` needs; the first row that fits applies.
int winsNeeded(const State& state, CombatKind kind, const Piece& piece, const Piece& opponent) {
    if (piece.kind == Kind::King || opponent.kind == Kind::King)
        return kind == CombatKind::Rogue && state.rules.rogueFightsKingOnce ? 1 : 2;
    if (kind != CombatKind::Position) return 1;
    if (opponent.kind == Kind::Bishop && piece.kind != Kind::Bishop) return 2;
    return 1;
}

// 4.5 The loser's fate; the first row that fits applies.
Fate fateOfLoser(const State& state, Side losingSide) {
    if (state.combat->kind == CombatKind::Gambit) return Fate::Unharmed;  // 2.2
    if (state.combat->kind != CombatKind::Position) return Fate::Killed;  // 6.4, 7.3, 9.7

    const Piece& loser = state.combatant(losingSide);
    const Piece& winner = state.combatant(other(losingSide));
    if (loser.kind == Kind::King) return Fate::Killed;
    if (loser.kind == Kind::Queen) return Fate::Captured;
    if (loser.kind == Kind::Rook && !state.prisonersOf(loser.home).empty())
        return losingSide == Side::Attacker ? Fate::FreesOnePrisoner : Fate::AtWinnersMercy;  // 5.2, 5.3
    if (loser.kind == Kind::Rook) return Fate::Killed;
    if (winner.kind == Kind::Rook && winner.team != loser.team) return Fate::Imprisoned;
    return Fate::Killed;
}

// 10.1 The loser's fate with its question, then the winner's square.
void decide(State& state, Side winningSide, bool forfeited, Events& events,
            const std::optional<std::string>& removal = {}) {
    Combat& combat = *state.combat;
    const Who winner = state.combatant(winningSide);
    const Who loser = state.combatant(other(winningSide));
    combat.winner = winningSide;
    events.emplace_back(event::CombatDecided{combat.kind, winningSide, state.combatants(), combat.wins, forfeited});

    Fate& fate = combat.fates[other(winningSide)];
    if (removal) {  // 11.2 It is killed, whatever it would have lost.
        kill(state, loser.home, event::Cause::Removed, std::nullopt, events, *removal);
        if (fate != Fate::Unharmed) fate = Fate::Killed;
    }
    switch (fate) {
    case Fate::Unharmed: state.gambitWinner = winner.team; return state.ask(Prompt::Opening);  // 2.3
    case Fate::FreesOnePrisoner: return state.ask(Prompt::Release, loser.home);
    case Fate::AtWinnersMercy: return state.ask(Prompt::Mercy, winner.home);
    case Fate::Killed:
        if (!removal) kill(state, loser.home, event::Cause::Combat, winner, events);
        break;
    case Fate::Captured: capture(state, loser.home, winner.home, events); break;
    case Fate::Imprisoned: imprison(state, loser.home, winner.home, events); break;
    }
    if (combat.kind == CombatKind::Final) return state.finish(winner.team, Ending::FinalCombat, events);

    if (winningSide == Side::Attacker && combat.square) takeSquare(state, events);
    if (winningSide == Side::Attacker && combat.kind == CombatKind::Rogue) {  // 6.4
        state.board.setMoved(winner.home);
        std::erase(state.rogues, winner.home);
    }
    state.answered();
}

}  // namespace

bool hasBystanders(const Combat& combat) {
    return combat.kind == CombatKind::Position || combat.kind == CombatKind::Passage;
}

bool isKingAgainstKing(const State& state) {
    return state.combatant(Side::Attacker).kind == Kind::King && state.combatant(Side::Defender).kind == Kind::King;
}

void beginCombat(State& state, CombatKind kind, Home attacker, Home defender, std::optional<Square> square,
                 Events& events) {
    Combat& combat = state.combat.emplace(Combat{kind, {{attacker, defender}}, square});
    for (const Side side : bothSides) {
        combat.needs[side] = winsNeeded(state, kind, state.combatant(side), state.combatant(other(side)));
        combat.fates[side] = fateOfLoser(state, side);
    }
    if (isKingAgainstKing(state))
        for (const Piece& piece : state.board.pieces())
            if (piece.onBoard() && !state.isCombatant(piece)) state.markOf(piece) = Mark::Cleared;

    events.emplace_back(event::CombatBegan{kind, state.combatants(), combat.needs, square});
    state.ask(hasBystanders(combat) ? Prompt::Clear : Prompt::Fight);
}

void removeCombatant(State& state, Home piece, const std::string& reason, Events& events) {
    const bool isAttacker = state.combat->fighters[Side::Attacker] == piece;
    decide(state, isAttacker ? Side::Defender : Side::Attacker, true, events, reason);
}

Checked check(const State& state, const action::LayOn&) { return onlyAt(state, {Prompt::Clear}, Rule{"4.2"}); }

void apply(State& state, const action::LayOn&, Events& events) {
    events.emplace_back(event::LaidOn{state.combatants()});
    state.ask(Prompt::Fight);
}

Checked check(const State& state, const action::Round&) { return onlyAt(state, {Prompt::Fight}, Rule{"4.3"}); }

void apply(State& state, const action::Round& action, Events& events) {
    Combat& combat = *state.combat;
    ++combat.rounds;
    combat.lastRoundWinner = action.winner;
    const bool isDecided = action.winner && ++combat.wins[*action.winner] == combat.needs[*action.winner];
    // Only a Bishop's opponent can win a round, need more, and face someone who needs just one.
    if (action.winner && !isDecided && state.rules.bishopFightsThirdRound) combat.needs[other(*action.winner)] = 2;

    events.emplace_back(
        event::RoundFought{combat.rounds, action.winner, state.combatants(), combat.wins, combat.needs});
    if (isDecided) decide(state, *action.winner, false, events);
}

Checked check(const State& state, const action::Forfeit&) {
    return onlyAt(state, {Prompt::Clear, Prompt::Fight}, Rule{"4.3"});
}

void apply(State& state, const action::Forfeit& action, Events& events) {
    decide(state, other(action.side), true, events);
}

Checked check(const State& state, const action::Resume&) { return onlyAt(state, {Prompt::Return}, Rule{"4.7"}); }

void apply(State& state, const action::Resume&, Events& events) {
    state.combat.reset();
    state.marks = {};  // 6.6
    state.declaredRogue.reset();
    events.emplace_back(event::Resumed{});
    state.answered();
}

}  // namespace layon::sca
