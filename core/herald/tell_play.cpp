#include <algorithm>

#include "core/herald/phrases/combat.h"
#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/marshal.h"
#include "core/herald/phrases/play.h"
#include "core/herald/phrases/questions.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

const Wording& wordingOf(Ending ending) {
    switch (ending) {
    case Ending::Declared: return phrase::endDeclared;
    case Ending::FinalCombat: return phrase::endFinalCombat;
    case Ending::NoHeir: return phrase::endNoHeir;
    case Ending::LoneKing: return phrase::endLoneKing;
    case Ending::Checkmate: return phrase::endCheckmate;
    case Ending::Stalemate: return phrase::endStalemate;
    case Ending::TwoPasses: return phrase::endTwoPasses;
    case Ending::AllHome: return phrase::endAllHome;
    case Ending::NeverLeft: return phrase::endNeverLeft;
    case Ending::FirstKing:
    case Ending::KingKilled: break;
    }
    return phrase::endKingFell;
}

void tellDeath(Telling& telling, const event::Killed& event) {
    using event::Cause;
    const Text dead = telling.who(event.piece);
    const Weight weight = event.piece.kind == Kind::King ? Weight::Decisive : Weight::Fall;
    switch (event.cause) {
    case Cause::Combat:
        telling.add(weight, event.piece.kind == Kind::King ? phrase::kingSlain : phrase::slain, {dead});
        telling.flourish(phrase::hasFoughtWell, event.piece);
        break;
    case Cause::Taken:
        if (event.by)
            telling.add(weight, phrase::takenBy, {dead, telling.who(*event.by), square(event.piece.square)});
        else
            telling.add(weight, phrase::taken, {dead});
        break;
    case Cause::NoMercy: telling.add(weight, phrase::noMercy, {dead}); break;
    case Cause::WithItsRook: telling.addTogether(phrase::diesWithRook, phrase::dieWithRook, event.piece); break;
    case Cause::CrossedLine: telling.add(weight, phrase::crossedLine, {dead}); break;
    case Cause::Struck: telling.add(weight, phrase::struckDown, {dead}); break;
    case Cause::KingWentRogue: telling.add(weight, phrase::kingWentRogue, {dead}); break;
    case Cause::Removed: telling.add(weight, phrase::removed, {dead}); break;
    }
}

// A capture has already said who goes there.
bool takesPiece(const Telling& telling, const event::Moved& move) {
    return std::ranges::any_of(telling.match().steps()[telling.step()].events, [&](const Event& each) {
        const auto* const killed = std::get_if<event::Killed>(&each);
        return killed && killed->cause == event::Cause::Taken && killed->by && killed->piece.square == move.to;
    });
}

// "The King is dead!" has already said why the match ends.
bool isToldByDeath(const Telling& telling, Ending ending) {
    if (ending != Ending::FirstKing && ending != Ending::KingKilled) return false;
    return std::ranges::any_of(telling.match().steps()[telling.step()].events, [](const Event& each) {
        const auto* const killed = std::get_if<event::Killed>(&each);
        return killed && killed->cause == event::Cause::Combat && killed->piece.kind == Kind::King;
    });
}

}  // namespace

void tell(Telling& telling, const event::TurnBegan& event) {
    const bool hasLeader = !telling.match().setup().teams[event.team].leader.empty();
    telling.ask(Weight::Detail,
                telling.say(phrase::askMove, {hasLeader ? telling.leader(event.team) : telling.team(event.team)}));
}

void tell(Telling& telling, const event::Moved& event) {
    const Text mover = telling.who(event.piece);
    if (!takesPiece(telling, event))
        telling.add(Weight::News, event.piece.kind == Kind::Knight ? phrase::rode : phrase::moved,
                    {mover, square(event.to)});

    std::vector<Text> path(event.path.size());
    std::ranges::transform(event.path, path.begin(), square);
    telling.direct(path.empty() ? phrase::goFromTo : phrase::goByWayOf,
                   {mover, square(event.piece.square), square(event.to), telling.list(path)});
}

void tell(Telling& telling, const event::Castled& event) {
    telling.add(Weight::News, phrase::castled,
                {telling.who(event.king), telling.who(event.rook), square(event.kingTo)});
    telling.direct(phrase::goFromTo, {telling.who(event.king), square(event.king.square), square(event.kingTo)});
    telling.direct(phrase::goFromTo, {telling.who(event.rook), square(event.rook.square), square(event.rookTo)});
}

void tell(Telling& telling, const event::Passed& event) {
    telling.add(Weight::News, phrase::passed, {telling.team(event.team)});
}

void tell(Telling& telling, const event::Promoted& event) {
    telling.add(Weight::Headline, phrase::promoted, {telling.who(event.pawn), telling.kind(event.kind)});
    telling.flourish(phrase::hasEarnedIt, event.pawn);
    if (telling.match().game().has.combats)
        telling.direct(phrase::changeBadge, {telling.who(event.pawn), telling.kind(event.kind)});
}

void tell(Telling& telling, const event::Killed& event) {
    tellDeath(telling, event);
    telling.direct(event.cause == event::Cause::Taken ? phrase::leaveBoard : phrase::leaveField,
                   {telling.who(event.piece)});
    telling.giveReason(event.reason);
}

void tell(Telling& telling, const event::Ended& event) {
    const Outcome& outcome = event.outcome;
    if (!isToldByDeath(telling, outcome.ending))
        telling.add(Weight::News, wordingOf(outcome.ending), {quoted(outcome.reason)});
    if (outcome.winner)
        telling.add(Weight::Decisive, phrase::victory, {telling.team(*outcome.winner)});
    else
        telling.add(Weight::Decisive, outcome.bothForfeit ? phrase::doubleForfeit : phrase::draw);
}

}  // namespace layon::herald
