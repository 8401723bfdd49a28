#include "core/herald/names.h"
#include "core/prompts/questions.h"

// What losing would mean. A forfeit ends a combat as a defeat does, so its preview tells what else would follow.
namespace layon::prompts {
namespace {

Phrase deathOf(const Scene& scene, Side side, const Events& events) {
    const PieceView& loser = scene.combatant(side);
    if (const auto* end = findEvent<event::Ended>(events); end && end->outcome.winner) {
        const std::string winner = scene.teamName(*end->outcome.winner);
        return loser.kind == Kind::King ? Phrase{"he is killed and %1 wins the match.", {winner}}
                                        : Phrase{"it is killed and %1 wins the match.", {winner}};
    }
    if (loser.kind == Kind::King) {
        const std::optional<Heir>& heir = scene.view.teams[loser.team].heir;
        if (!heir || heir->claim != Claim::Successor) return Phrase{"he is killed and the crown passes."};
        return Phrase{"he is killed and %1 is crowned.", {scene.placeOf(scene.view[heir->piece])}};
    }
    if (loser.kind == Kind::Queen) return Phrase{"she is killed."};
    if (findEvent<event::Freed>(events)) return Phrase{"it is killed and its prisoners go free."};
    return Phrase{"it is killed."};
}

Phrase fateOf(const Scene& scene, Side side, const Events& events) {
    const PieceView& loser = scene.combatant(side);
    const PieceView& winner = scene.combatant(other(side));
    const std::string winnerName = scene.combatantName(other(side));
    switch (scene.view.combat->fates[side]) {
    case Fate::Unharmed: return Phrase{"%1 chooses who moves first, and its end.", {scene.teamName(winner.team)}};
    case Fate::Captured: return Phrase{"she is captured and held for ransom."};
    case Fate::Imprisoned: return Phrase{"it becomes the prisoner of %1.", {winnerName}};
    case Fate::FreesOnePrisoner: return Phrase{"it frees one prisoner and stays on %1.", {spell(loser.square)}};
    case Fate::AtWinnersMercy:
        if (!winner.onBoard()) return Phrase{"it is killed with all its prisoners."};
        return Phrase{"%1 spares it and frees its prisoners, or kills them all and takes %2.",
                      {winnerName, spell(loser.square)}};
    case Fate::Killed: break;
    }
    return deathOf(scene, side, events);
}

}  // namespace

Markup stakesOf(const Scene& scene, Side loser) {
    const Events events = scene.eventsOf(action::Forfeit{loser});
    const std::vector values{scene.combatantName(loser), scene.say(fateOf(scene, loser, events))};
    Markup stakes =
        scene.styled(scene.view.combat->needs[other(loser)] > 1 ? Phrase{"<b>If %1 loses</b> two rounds, %2", values}
                                                                : Phrase{"<b>If %1 loses,</b> %2", values});

    const bool isKing = scene.combatant(loser).kind == Kind::King;  // His fall matters more than the square.
    if (const auto* won = findEvent<event::SquareWon>(events); won && !isKing) {
        const std::string winner = herald::capitalised(scene.combatantName(other(loser)));
        stakes.html += ' ' + scene.styled(Phrase{"%1 takes %2.", {winner, spell(won->square)}}).html;
    }
    return stakes;
}

}  // namespace layon::prompts
