#include "core/prompts/questions.h"

// The prompts `clear` and `fight`.
namespace layon::prompts {
namespace {

Phrase combatTitle(const Scene& scene) {
    const Combat& combat = *scene.view.combat;
    switch (combat.kind) {
    case CombatKind::Gambit: return Phrase{"The Gambit"};
    case CombatKind::Passage: return Phrase{"Combat for passage"};
    case CombatKind::Rogue: return Phrase{"A Rogue’s hunt"};
    case CombatKind::Final: return Phrase{"The final combat"};
    case CombatKind::Position: break;
    }
    return Phrase{"Combat for %1", {spell(combat.square.value_or(scene.combatant(Side::Defender).square))}};
}

Rule ruleOf(CombatKind kind) {
    switch (kind) {
    case CombatKind::Gambit: return Rule{"2.2"};
    case CombatKind::Passage: return Rule{"7.3"};
    case CombatKind::Rogue: return Rule{"6.4"};
    case CombatKind::Final: return Rule{"9.7"};
    case CombatKind::Position: break;
    }
    return Rule{"4.3"};
}

// White's fighter comes first, so that a team's button is always in the same place.
std::array<Side, 2> sidesInOrder(const Scene& scene) {
    const bool defenderFirst =
        scene.combatant(Side::Defender).team == Team::White && scene.combatant(Side::Attacker).team == Team::Black;
    return defenderFirst ? std::array{Side::Defender, Side::Attacker} : bothSides;
}

Answer askForfeit(const Scene& scene) {
    return scene.lead("ask forfeit", Phrase{"Forfeit…"}, "flag", Draft{.aim = Draft::Aim::Forfeit});
}

void offerForfeits(const Scene& scene, Question& question) {
    question.shape = Shape::Tiles;
    question.head.title = scene.say(Phrase{"Who gives up?"});
    question.head.rule = "4.3";
    question.ask = scene.say(Phrase{"A forfeit loses the whole combat."});
    for (const Side side : sidesInOrder(scene)) {
        const Piece& fighter = scene.combatant(side);
        Answer tile = scene.offer(action::Forfeit{side}, verbatim(scene.fighterHeading(fighter)));
        tile.piece = fighter;
        tile.note = scene.say(Phrase{"%1 forfeits", {scene.placeOf(fighter)}});
        question.choices.push_back(std::move(tile));
    }
    question.smallAnswers = {scene.cancel()};
}

// Whether the marshal has turned aside to record a forfeit or a successor.
bool offerAside(const Scene& scene, Question& question) {
    if (scene.draft.aim == Draft::Aim::Forfeit) offerForfeits(scene, question);
    if (scene.draft.aim == Draft::Aim::Successor) offerSuccessors(scene, question);
    return scene.draft.aim != Draft::Aim::None;
}

Card combatantCard(const Scene& scene, Side side) {
    const Piece& fighter = scene.combatant(side);
    const std::string place = scene.placeOf(fighter);
    Card card =
        scene.card(fighter, side == Side::Attacker ? Phrase{"%1 attacks", {place}} : Phrase{"%1 defends", {place}},
                   stakesOf(scene, side));
    card.winsNeeded = scene.view.combat->needs[side];
    return card;
}

Answer winnerAnswer(const Scene& scene, Side side) {
    const Combat& combat = *scene.view.combat;
    const Piece& fighter = scene.combatant(side);
    const std::string kind = scene.kindName(fighter.kind);
    Answer answer = scene.offer(action::Round{side}, verbatim(scene.fighterHeading(fighter)));
    answer.piece = fighter;
    answer.caption =
        scene.say(side == Side::Attacker ? Phrase{"%1 · attacks", {kind}} : Phrase{"%1 · defends", {kind}});
    answer.wins = Count{combat.wins[side], combat.needs[side]};
    answer.note = scene.say(Phrase{"%1 of %2 won", {spell(combat.wins[side]), spell(combat.needs[side])}});
    return answer;
}

Markup lastRound(const Scene& scene) {
    const Combat& combat = *scene.view.combat;
    const bool isBestOfThree = combat.needs[Side::Attacker] == 2 && combat.needs[Side::Defender] == 2;
    if (combat.rounds == 0) return isBestOfThree ? scene.styled(Phrase{"<b>Best of three</b>"}) : Markup{};
    if (!combat.lastRoundWinner)
        return scene.styled(Phrase{"Round %1 was <b>a double kill</b>", {spell(combat.rounds)}});
    return scene.styled(
        Phrase{"Round %1 went to <b>%2</b>", {spell(combat.rounds), scene.combatantName(*combat.lastRoundWinner)}});
}

}  // namespace

Question askClear(const Scene& scene) {
    Question question = scene.question(combatTitle(scene), Phrase{"Clear the field"}, Rule{"4.2"});
    if (offerAside(scene, question)) return question;

    for (const Side side : sidesInOrder(scene)) question.cards.push_back(combatantCard(scene, side));
    question.notices = successorNotices(scene);
    noteVacancy(scene, question);
    offerClearing(scene, question);
    question.smallAnswers.push_back(askForfeit(scene));
    question.primary = scene.offer(action::LayOn{}, Phrase{"LAY ON"}, "swords");
    return question;
}

Question askFight(const Scene& scene) {
    const Phrase kicker{"%1 · Round %2", {scene.say(combatTitle(scene)), spell(scene.view.combat->rounds + 1)}};
    Question question = scene.question(kicker, Phrase{"Who won?"}, ruleOf(scene.view.combat->kind));
    if (offerAside(scene, question)) return question;

    question.shape = Shape::Fight;
    question.head.aside = lastRound(scene);
    for (const Side side : sidesInOrder(scene)) question.choices.push_back(winnerAnswer(scene, side));
    question.smallAnswers = {scene.offer(action::Round{}, Phrase{"Double kill"}, "swords"), askForfeit(scene)};

    offerBystanderCards(scene, question);
    if (question.shape == Shape::Bystander) return question;

    for (const Side side : sidesInOrder(scene))
        question.lines.push_back({.pieces = {scene.combatant(side)}, .text = stakesOf(scene, side)});
    question.notices = successorNotices(scene);
    return question;
}

}  // namespace layon::prompts
