#include "core/herald/phrases/combat.h"
#include "core/herald/phrases/directions.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

const Wording& challengeOf(CombatKind kind) {
    switch (kind) {
    case CombatKind::Gambit: return phrase::gambitBegins;
    case CombatKind::Passage: return phrase::passageFightBegins;
    case CombatKind::Rogue: return phrase::huntBegins;
    case CombatKind::Final: return phrase::finalBegins;
    case CombatKind::Position: break;
    }
    return phrase::challenges;
}

const Wording& wordingOf(PassageAnswer answer) {
    switch (answer) {
    case PassageAnswer::Challenge: return phrase::passageByChallenge;
    case PassageAnswer::Ruse: return phrase::passageByRuse;
    case PassageAnswer::Fight: return phrase::passageRefused;
    case PassageAnswer::Barred: return phrase::passageBarred;
    case PassageAnswer::Granted: break;
    }
    return phrase::passageGranted;
}

void directToCombat(Telling& telling, const event::CombatBegan& combat) {
    const Who& attacker = combat.fighters[Side::Attacker];
    const Text place = square(combat.fighters[Side::Defender].square);
    if (combat.kind == CombatKind::Gambit || combat.kind == CombatKind::Final)
        for (const Side side : bothSides) telling.direct(phrase::goToCentre, {telling.who(combat.fighters[side])});
    else if (attacker.onBoard())
        telling.direct(phrase::goToFight, {telling.who(attacker), square(attacker.square), place});
    else
        telling.direct(phrase::comeToFight, {telling.who(attacker), place});
}

void sendBack(Telling& telling, const Who& piece) {
    telling.direct(phrase::goBackTo, {telling.who(piece), square(piece.square)});
}

}  // namespace

void tellChallenge(Telling& telling, const event::CombatBegan& combat) {
    const Who& defender = combat.fighters[Side::Defender];
    telling.add(Weight::Headline, challengeOf(combat.kind),
                {telling.who(combat.fighters[Side::Attacker]), telling.who(defender),
                 square(combat.square.value_or(defender.square))});

    const Side favoured = combat.needs[Side::Attacker] < combat.needs[Side::Defender] ? Side::Attacker : Side::Defender;
    if (combat.needs[favoured] != combat.needs[other(favoured)])
        telling.add(Weight::Detail, phrase::unevenRounds,
                    {telling.who(combat.fighters[favoured]), telling.who(combat.fighters[other(favoured)])});
    else
        telling.add(Weight::Detail, combat.needs[favoured] == 1 ? phrase::oneRound : phrase::bestOfThree);
    directToCombat(telling, combat);
}

void tell(Telling& telling, const event::GambitNamed& event) {
    telling.add(Weight::News, phrase::gambitNamed, {telling.who(event.pawn), telling.team(event.pawn.team)});
}

void tell(Telling& telling, const event::Opened& event) {
    telling.add(Weight::News, event.end == FieldEnd::Near ? phrase::nearEnd : phrase::farEnd,
                {telling.team(event.gambitWinner)});
    telling.add(Weight::News, phrase::firstMove, {telling.team(event.first)});
}

void tell(Telling& telling, const event::CombatBegan& event) { tellChallenge(telling, event); }

void tell(Telling& telling, const event::Cleared& event) {
    telling.add(Weight::Flourish, phrase::cleared, {telling.who(event.bystander)});
}

void tell(Telling& telling, const event::AllCleared& /*event*/) { telling.add(Weight::Flourish, phrase::allCleared); }

void tell(Telling& telling, const event::Stayed& event) {
    telling.add(Weight::Flourish, phrase::stayed, {telling.who(event.bystander)});
}

// Asked rather than told, so that a hold takes its place.
void tell(Telling& telling, const event::LaidOn& event) {
    if (telling.moment().heldSince) return;
    telling.ask(Weight::Headline, telling.say(phrase::layOn, {telling.who(event.fighters[Side::Attacker]),
                                                              telling.who(event.fighters[Side::Defender])}));
}

// The deciding round is told as the combat's result.
void tell(Telling& telling, const event::RoundFought& event) {
    if (!event.winner)
        telling.add(Weight::News, phrase::doubleKill);
    else if (event.wins[*event.winner] < event.needs[*event.winner])
        telling.add(Weight::News, phrase::roundWon, {telling.who(event.fighters[*event.winner]), number(event.number)});
}

void tell(Telling& telling, const event::CombatDecided& event) {
    const Who& winner = event.fighters[event.winner];
    const Who& loser = event.fighters[other(event.winner)];
    const bool isGambit = event.kind == CombatKind::Gambit;
    const Wording& fought = isGambit ? phrase::gambitWon : phrase::combatWon;
    telling.add(Weight::News, event.forfeited ? phrase::forfeited : fought, {telling.who(winner), telling.who(loser)});

    if (isGambit) {
        sendBack(telling, winner);
        sendBack(telling, loser);
    } else if (event.winner == Side::Defender) {
        telling.direct(phrase::standOn, {telling.who(winner), square(winner.square)});
        if (telling.board()[loser.home].onBoard()) sendBack(telling, loser);  // 5.2
    }
}

void tell(Telling& telling, const event::SquareWon& event) {
    telling.add(Weight::Detail, phrase::squareWon, {telling.who(event.piece), square(event.square)});
    telling.direct(phrase::standOn, {telling.who(event.piece), square(event.square)});
}

void tell(Telling& telling, const event::Imprisoned& event) {
    telling.add(Weight::Fall, phrase::imprisoned, {telling.who(event.prisoner), telling.who(event.rook)});
    telling.aside = telling.say(phrase::waitsForRescue, event.prisoner);
    telling.direct(phrase::goToPrison, {telling.who(event.prisoner), telling.who(event.rook)});
}

void tell(Telling& telling, const event::Spared& event) {
    telling.add(Weight::Headline, phrase::spared, {telling.who(event.rook), telling.who(event.by)});
    sendBack(telling, event.by);
    telling.direct(phrase::standOn, {telling.who(event.rook), square(event.rook.square)});
}

void tell(Telling& telling, const event::Freed& event) {
    telling.addTogether(phrase::goesFree, phrase::goFree, event.prisoner);
    telling.direct(phrase::leavePrison, {telling.who(event.prisoner)});
}

void tell(Telling& telling, const event::Returned& event) {
    telling.add(Weight::News, phrase::returned, {telling.who(event.piece), square(event.square)});
    telling.direct(phrase::goTo, {telling.who(event.piece), square(event.square)});
}

void tell(Telling& telling, const event::Resumed& /*event*/) {
    if (!telling.moment().heldSince) telling.add(Weight::Flourish, phrase::resumed);
}

void tell(Telling& telling, const event::Interfered& event) {
    telling.add(Weight::Headline, phrase::interfered, {telling.who(event.bystander), square(event.bystander.square)});
}

void tell(Telling& telling, const event::Survived& event) {
    telling.add(Weight::News, phrase::survived, {telling.who(event.interferer), telling.who(event.striker)});
}

void tell(Telling& telling, const event::WentRogue& event) {
    telling.add(Weight::Headline, phrase::wentRogue, {telling.who(event.survivor)});
    if (event.survivor.kind != Kind::King) telling.flourish(phrase::huntsAnyone, event.survivor);  // 6.5
}

void tell(Telling& telling, const event::StoodDown& event) {
    telling.add(Weight::News, phrase::stoodDown, {telling.who(event.rogue)});
    telling.direct(phrase::standOn, {telling.who(event.rogue), square(event.rogue.square)});
}

void tell(Telling& telling, const event::PassageAsked& event) {
    telling.ask(Weight::News,
                telling.say(phrase::passageAsked, {telling.who(event.knight), telling.who(event.occupant)}));
}

void tell(Telling& telling, const event::PassageAnswered& event) {
    telling.add(event.answer == PassageAnswer::Granted ? Weight::Detail : Weight::News, wordingOf(event.answer),
                {telling.who(event.knight), telling.who(event.occupant)});
    telling.giveRemark(event.remark);
    if (event.answer == PassageAnswer::Barred) sendBack(telling, event.knight);
}

void tell(Telling& telling, const event::RouteAbandoned& event) {
    telling.add(Weight::News, phrase::routeAbandoned, {telling.who(event.knight)});
    sendBack(telling, event.knight);
}

}  // namespace layon::herald
