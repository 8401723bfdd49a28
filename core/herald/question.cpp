#include "core/herald/question.h"

#include <algorithm>

#include "core/herald/phrases/directions.h"
#include "core/herald/phrases/questions.h"
#include "core/herald/tell.h"

namespace layon::herald {
namespace {

bool isBystander(const PieceView& piece, const Combat& combat) {
    return piece.onBoard() && piece.home != combat.fighters[Side::Attacker] &&
           piece.home != combat.fighters[Side::Defender];
}

void askPersonally(Telling& telling, const Piece& subject, const Wording& lead, const PronounWording& question,
                   const Text& place = {}) {
    Text text = telling.say(lead, {telling.who(subject), place});
    append(text, telling.say(question, subject));
    telling.ask(Weight::News, std::move(text));
}

void askGambit(Telling& telling, const View& view) {
    if (!view.teams[Team::White].gambit && !view.teams[Team::Black].gambit) {
        telling.ask(Weight::News, telling.say(phrase::askGambits));
        return;
    }
    telling.ask(
        Weight::News,
        telling.say(phrase::askGambit, {telling.leader(view.teams[Team::White].gambit ? Team::Black : Team::White)}));
}

void restateChallenge(Telling& telling, const View& view) {
    const Combat& combat = *view.combat;
    const BySide<Who> fighters{{view[combat.fighters[Side::Attacker]], view[combat.fighters[Side::Defender]]}};
    tellChallenge(telling, {combat.kind, fighters, combat.needs, combat.square});
}

void askClear(Telling& telling, const View& view, const Events& latest) {
    const Combat& combat = *view.combat;
    const bool isNew = has<event::CombatBegan>(latest);
    if (!isNew) restateChallenge(telling, view);

    const auto isKing = [&](Side side) { return view[combat.fighters[side]].kind == Kind::King; };
    const bool isRoyal =
        isKing(Side::Attacker) && isKing(Side::Defender);  // 4.8 All count as cleared, but must be told.
    const bool anyMustGo = std::ranges::any_of(view.pieces, [&](const PieceView& piece) {
        return isBystander(piece, combat) && (isRoyal || piece.mark == Mark::Staying);
    });
    const Wording& clear = isRoyal ? phrase::askClearForKings : phrase::askClear;
    telling.ask(Weight::News, telling.say(anyMustGo ? clear : phrase::askReady));
}

void askFight(Telling& telling, const View& view, const Events& latest) {
    if (has<event::LaidOn>(latest)) return;
    const Combat& combat = *view.combat;
    if (has<event::CombatBegan>(latest))
        telling.ask(Weight::Detail, telling.say(phrase::askReady));
    else if (has<event::RoundFought>(latest))
        telling.ask(Weight::Detail, telling.say(phrase::askNextRound));
    else
        telling.ask(Weight::Detail,
                    telling.say(phrase::stillFighting, {telling.who(view[combat.fighters[Side::Attacker]]),
                                                        telling.who(view[combat.fighters[Side::Defender]])}));
}

void askPassage(Telling& telling, const View& view) {
    const Piece& occupant = view[*view.subject];
    const Piece& knight = view[view.route->knight];
    tell(telling, event::PassageAsked{knight, occupant, view.route->to});
    append(telling.question->text, telling.say(phrase::askPassage));
    telling.direct(phrase::waitAt, {telling.who(knight), square(occupant.square)});
}

void askThrone(Telling& telling, const View& view) {
    const Piece& king = view[*view.subject];
    const Square throne = view.teams[king.team].throne;
    askPersonally(telling, king, phrase::askThrone, phrase::throneOrStay, square(throne));
    if (const PieceView* const occupant = view.at(throne))
        telling.aside = telling.say(phrase::stakeThrone, {telling.who(*occupant)});
}

void askPortal(Telling& telling, const View& view) {
    const bool isFirst = std::ranges::all_of(view.portals, [](const Portals& pair) { return pair.squares.empty(); });
    telling.ask(Weight::Detail, telling.say(isFirst ? phrase::askFirstPortal : phrase::askPortal));
}

Text stakeOfPosition(Telling& telling, const View& view) {
    const Combat& combat = *view.combat;
    const auto isAtStake = [&](Fate fate) { return std::ranges::count(combat.fates.values, fate) > 0; };
    if (isAtStake(Fate::AtWinnersMercy)) {
        const auto captives = std::ssize(view[combat.fighters[Side::Defender]].prisoners);
        return telling.say(captives == 1 ? phrase::stakeOneCaptive : phrase::stakeCaptives, {number(captives)});
    }
    for (const Side side : {Side::Defender, Side::Attacker}) {
        const Piece& king = view[combat.fighters[side]];
        if (king.kind != Kind::King) continue;
        const std::optional<Heir>& heir = view.teams[king.team].heir;
        return heir ? telling.say(phrase::stakeKingWithHeir, {telling.who(view[heir->piece])})
                    : telling.say(phrase::stakeKing);
    }
    if (isAtStake(Fate::FreesOnePrisoner)) return telling.say(phrase::stakeRelease);
    if (isAtStake(Fate::Captured)) return telling.say(phrase::stakeQueen);
    return isAtStake(Fate::Imprisoned) ? telling.say(phrase::stakePrison) : Text{};
}

Text stakeOfCombat(Telling& telling, const View& view) {
    const Combat& combat = *view.combat;
    if (combat.wins != BySide<int>{}) {
        const auto name = [&](Side side) { return telling.byGivenName(view[combat.fighters[side]]); };
        return telling.say(phrase::score, {name(Side::Attacker), name(Side::Defender),
                                           number(combat.wins[Side::Attacker]), number(combat.wins[Side::Defender])});
    }
    switch (combat.kind) {
    case CombatKind::Gambit: return telling.say(phrase::stakeGambit);
    case CombatKind::Passage: return telling.say(phrase::stakePassage);
    case CombatKind::Rogue: return telling.say(phrase::stakeRogue);
    case CombatKind::Final: return telling.say(phrase::stakeFinal);
    case CombatKind::Position: break;
    }
    return stakeOfPosition(telling, view);
}

const Wording& wordingOf(DrawGround ground) {
    switch (ground) {
    case DrawGround::Repetition: return phrase::repetition;
    case DrawGround::FiftyMoves: return phrase::fiftyMoves;
    case DrawGround::InsufficientMaterial: break;
    }
    return phrase::insufficientMaterial;
}

}  // namespace

void askQuestion(Telling& telling, const View& view, const Events& latest) {
    switch (view.prompt) {
    case Prompt::Gambit: askGambit(telling, view); break;
    case Prompt::Opening:
        telling.ask(Weight::News, telling.say(phrase::askOpening, {telling.leader(*view.gambitWinner)}));
        break;
    case Prompt::Move: tell(telling, event::TurnBegan{view.turn, view.turnNumber}); break;
    case Prompt::Passage: askPassage(telling, view); break;
    case Prompt::Clear: askClear(telling, view, latest); break;
    case Prompt::Fight: askFight(telling, view, latest); break;
    case Prompt::Release: askPersonally(telling, view[*view.subject], phrase::askRelease, phrase::whomToFree); break;
    case Prompt::Mercy: askPersonally(telling, view[*view.subject], phrase::askMercy, phrase::spareOrKill); break;
    case Prompt::Promote: askPersonally(telling, view[*view.subject], phrase::askPromote, phrase::whatToBecome); break;
    case Prompt::Rogue: askPersonally(telling, view[*view.subject], phrase::askRogue, phrase::huntOrStand); break;
    case Prompt::Return: telling.ask(Weight::News, telling.say(phrase::askReturn)); break;
    case Prompt::Proclaim: {
        const Team team = view[*view.subject].team;
        telling.ask(Weight::News, telling.say(phrase::askProclaim, {telling.herald(team), telling.team(team)}));
        break;
    }
    case Prompt::Throne: askThrone(telling, view); break;
    case Prompt::Square: askPersonally(telling, view[*view.subject], phrase::askSquare, phrase::whichSquare); break;
    case Prompt::Portal: askPortal(telling, view); break;
    case Prompt::Shield:
        telling.ask(Weight::News, telling.say(phrase::askShield, {telling.who(view[view.blow->target])}));
        break;
    case Prompt::Over:
        telling.question.reset();
        if (!has<event::Ended>(latest)) tell(telling, event::Ended{*view.outcome});
        break;
    }
}

Text stakes(Telling& telling, const View& view) {
    if (view.prompt == Prompt::Clear || view.prompt == Prompt::Fight) return stakeOfCombat(telling, view);
    if (view.prompt == Prompt::Move && !view.drawGrounds.empty())
        return telling.say(wordingOf(view.drawGrounds.front()));
    return {};
}

}  // namespace layon::herald
