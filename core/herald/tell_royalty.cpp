#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/royalty.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

const Wording& wordingOf(RansomStep step) {
    switch (step) {
    case RansomStep::Offered: return phrase::ransomOffered;
    case RansomStep::Withdrawn: return phrase::ransomWithdrawn;
    case RansomStep::Paid: break;
    }
    return phrase::ransomPaid;
}

const Wording& wordingOf(Claim claim) {
    switch (claim) {
    case Claim::Successor: return phrase::crownedSuccessor;
    case Claim::Gambit: return phrase::crownedGambit;
    case Claim::Queen: return phrase::crownedQueen;
    case Claim::Proclaimed: break;
    }
    return phrase::crownedByAcclaim;
}

}  // namespace

void tell(Telling& telling, const event::QueenCaptured& event) {
    telling.add(Weight::Fall, phrase::queenCaptured, {telling.who(event.queen), telling.who(event.by)});
    telling.aside = telling.say(phrase::awaitsRansom, event.queen);
    telling.direct(phrase::goToCaptors, {telling.who(event.queen), telling.team(other(event.queen.team))});
}

void tell(Telling& telling, const event::RansomNoted& event) {
    telling.add(Weight::Headline, wordingOf(event.step), {telling.who(event.queen)});
    telling.giveRemark(event.remark);
}

void tell(Telling& telling, const event::Challenged& event) {
    telling.add(Weight::Headline, event.won ? phrase::challengeWon : phrase::challengeLost,
                {telling.who(event.queen), telling.bard(event.queen.team)});
    telling.giveRemark(event.remark);
}

void tell(Telling& telling, const event::SuccessorNamed& event) {
    telling.add(Weight::Headline, phrase::successorNamed, {telling.who(event.king), telling.who(event.heir)});
}

void tell(Telling& telling, const event::Crowned& event) {
    telling.add(Weight::Headline, wordingOf(event.claim), {telling.who(event.heir), telling.team(event.team)});
    telling.flourish(phrase::longReign, event.heir);
    telling.direct(phrase::changeBadge, {telling.who(event.heir), telling.kind(Kind::King)});
    if (event.heir.team != event.team)
        telling.direct(phrase::changeColours, {telling.who(event.heir), telling.team(event.team)});
}

void tell(Telling& telling, const event::Enthroned& event) {
    telling.add(Weight::News, phrase::enthroned, {telling.who(event.king), square(event.throne)});
    telling.direct(phrase::goFromTo, {telling.who(event.king), square(event.king.square), square(event.throne)});
}

void tell(Telling& telling, const event::ThroneDeclined& event) {
    telling.add(Weight::News, phrase::throneDeclined, {telling.who(event.king), square(event.king.square)});
}

}  // namespace layon::herald
