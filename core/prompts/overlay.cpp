#include "core/prompts/overlay.h"

namespace layon::prompts {
namespace {

void drawAttack(Overlay& overlay, const Piece& attacker, const Piece& defender) {
    if (defender.onBoard()) overlay.mark(defender.square, SquareMark::FoughtFor);
    if (attacker.onBoard()) overlay.mark(attacker.square, SquareMark::Selected);
    if (attacker.onBoard() && defender.onBoard()) overlay.arrows.push_back({{attacker.square, defender.square}});
}

void drawCombat(Overlay& overlay, const View& view, const Combat& combat) {
    const bool meetInTheCentre = combat.kind == CombatKind::Gambit || combat.kind == CombatKind::Final;
    const bool isSettled = combat.winner && view.prompt != Prompt::Mercy && view.prompt != Prompt::Release;
    if (!meetInTheCentre && !isSettled) {
        drawAttack(overlay, view[combat.fighters[Side::Attacker]], view[combat.fighters[Side::Defender]]);
        return;
    }
    for (const Side side : bothSides) {
        const Piece& fighter = view[combat.fighters[side]];
        if (fighter.onBoard() && combat.winner != other(side)) overlay.mark(fighter.square, SquareMark::Selected);
    }
}

void drawRoute(Overlay& overlay, const View& view, const Route& route) {
    overlay.mark(route.from, SquareMark::Selected);
    overlay.arrows.push_back({{route.from, route.through[0], route.through[1], route.to}});
    if (view.subject) overlay.mark(view[*view.subject].square, SquareMark::CardOpen);
}

}  // namespace

Overlay overlayOf(const View& view) {
    Overlay overlay;
    if (view.prompt == Prompt::Passage && view.route)
        drawRoute(overlay, view, *view.route);
    else if (view.blow)
        drawAttack(overlay, view[view.blow->attacker], view[view.blow->target]);
    else if (view.combat)
        drawCombat(overlay, view, *view.combat);
    return overlay;
}

}  // namespace layon::prompts
