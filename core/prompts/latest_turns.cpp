#include "core/prompts/questions.h"

// The short list of what has just been played.
namespace layon::prompts {

namespace {

// The attacker comes first, whoever won.
Line lineOfCombat(const Scene& scene, const event::CombatDecided& combat) {
    const Piece& attacker = combat.fighters[Side::Attacker];
    const std::vector<std::string> places{scene.placeOf(attacker), scene.placeOf(combat.fighters[Side::Defender])};
    return scene.line(
        {attacker}, combat.winner == Side::Attacker ? Phrase{"%1 beats %2", places} : Phrase{"%1 loses to %2", places});
}

Line lineOfMove(const Scene& scene, const Piece& mover, Square to, const Events& events) {
    const std::optional<Piece> victim = victimIn(events);
    if (!victim) return scene.line({mover}, Phrase{"%1 to %2", {scene.placeOf(mover), spell(to)}});
    const std::vector<std::string> places{scene.placeOf(mover), scene.placeOf(*victim)};
    return scene.line(
        {mover}, findEvent<event::Attacked>(events) ? Phrase{"%1 attacks %2", places} : Phrase{"%1 takes %2", places});
}

// Nothing for a step that neither is a turn nor decides a combat. A move that begins a combat is told by its result.
std::optional<Line> lineOfStep(const Scene& scene, const Step& step, const Board& before) {
    const Events& events = step.events;
    if (const auto* combat = findEvent<event::CombatDecided>(events))
        return combat->kind == CombatKind::Gambit ? std::nullopt : std::optional{lineOfCombat(scene, *combat)};
    if (const auto* called = findEvent<event::Called>(events))
        return scene.line({called->pawn},
                          Phrase{"%1 is called to %2", {scene.placeOf(called->pawn), spell(called->to)}});
    if (const auto* converted = findEvent<event::Converted>(events))
        return scene.line(
            {converted->bishop},
            Phrase{"%1 converts %2", {scene.placeOf(converted->bishop), scene.placeOf(converted->target)}});
    if (const auto* passed = findEvent<event::Passed>(events))
        return scene.line({}, Phrase{"%1 passes", {scene.teamName(passed->team)}});

    const auto* move = std::get_if<action::Move>(&step.entry.action);
    if (!move || findEvent<event::CombatBegan>(events)) return std::nullopt;
    const Piece& mover = *before.at(move->from);
    if (findEvent<event::PassageAsked>(events))
        return scene.line({mover}, Phrase{"%1 sets out for %2", {scene.placeOf(mover), spell(move->to)}});
    return lineOfMove(scene, mover, move->to, events);
}

}  // namespace

std::optional<Piece> victimIn(const Events& events) {
    if (const auto* attack = findEvent<event::Attacked>(events)) return attack->target;
    if (const auto* killed = findEvent<event::Killed>(events); killed && killed->by) return killed->piece;
    const auto* combat = findEvent<event::CombatBegan>(events);
    return combat && combat->kind == CombatKind::Position ? std::optional{combat->fighters[Side::Defender]}
                                                          : std::nullopt;
}

std::vector<Line> latestTurns(const Scene& scene) {
    constexpr std::size_t wanted = 5;
    const std::vector<Step>& steps = scene.match.steps();
    std::vector<Line> lines;
    for (std::size_t at = steps.back().undoable; at > 0 && lines.size() < wanted; at = steps[at - 1].undoable) {
        const Game& before = *steps[at - 1].after.game;
        std::optional<Line> line = lineOfStep(scene, steps[at], before.board());
        if (!line) continue;
        line->note = scene.say(Phrase{"Turn %1", {spell(before.turnNumber())}});
        lines.push_back(std::move(*line));
    }
    return lines;
}

}  // namespace layon::prompts
