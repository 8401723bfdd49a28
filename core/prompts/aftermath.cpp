#include "core/prompts/questions.h"

// The prompt `return`: how the combat ended, and what RESUME will bring.
namespace layon::prompts {
namespace {

constexpr std::size_t roomForLines = 3;

Phrase fateOf(const Scene& scene, const PieceView& loser) {
    const std::string name = scene.fighterHeading(loser);
    switch (loser.status) {
    case Status::Board: return Phrase{"<b>%1</b> is beaten, and stays on %2.", {name, spell(loser.square)}};
    case Status::Imprisoned: return Phrase{"<b>%1</b> is taken prisoner.", {name}};
    case Status::Captured: return Phrase{"<b>%1</b> is captured and held for ransom.", {name}};
    case Status::Returning: return Phrase{"<b>%1</b> is beaten, but has been set free.", {name}};
    case Status::Killed:
    case Status::Absent: break;
    }
    return Phrase{"<b>%1</b> is killed.", {name}};
}

std::optional<Line> sequelOf(const Scene& scene, const Event& event) {
    if (const auto* crowned = std::get_if<event::Crowned>(&event))
        return scene.line({crowned->heir}, Phrase{"<b>%1</b> is crowned", {scene.fighterHeading(crowned->heir)}});
    if (const auto* back = std::get_if<event::Returned>(&event))
        return scene.line({back->piece},
                          Phrase{"<b>%1</b> returns to %2", {scene.fighterHeading(back->piece), spell(back->square)}});
    if (const auto* moved = std::get_if<event::Moved>(&event))
        return scene.line({moved->piece},
                          Phrase{"<b>%1</b> goes on to %2", {scene.fighterHeading(moved->piece), spell(moved->to)}});
    if (const auto* asked = std::get_if<event::PassageAsked>(&event))
        return scene.line({asked->knight}, Phrase{"The Knight asks <b>%1</b>", {scene.fighterName(asked->occupant)}});
    if (const auto* combat = std::get_if<event::CombatBegan>(&event)) {
        const Piece& attacker = combat->fighters[Side::Attacker];
        const Piece& defender = combat->fighters[Side::Defender];
        return scene.line({attacker, defender},
                          Phrase{"<b>%1</b> fights %2", {scene.fighterHeading(attacker), scene.fighterName(defender)}});
    }
    if (const auto* turn = std::get_if<event::TurnBegan>(&event))
        return scene.line({}, Phrase{"<b>%1</b> moves", {scene.teamName(turn->team)}});
    if (std::holds_alternative<event::Ended>(event)) return scene.line({}, Phrase{"<b>The match ends</b>"});
    return std::nullopt;
}

std::vector<Line> whatFollows(const Scene& scene) {
    const Result<Step> resumed = scene.match.preview(action::Resume{});
    if (!resumed) return {};
    std::vector<Line> lines;
    for (const Event& event : resumed->events)
        if (auto line = sequelOf(scene, event)) lines.push_back(std::move(*line));

    const View next = resumed->after.view();
    if (next.prompt == Prompt::Proclaim) lines.push_back(scene.line({}, Phrase{"<b>A new King</b> is proclaimed"}));
    if (next.prompt == Prompt::Square) {
        const Piece& piece = next[*next.subject];
        lines.push_back(scene.line({piece}, Phrase{"<b>%1</b> picks a square", {scene.fighterHeading(piece)}}));
    }
    if (lines.size() > roomForLines) lines.resize(roomForLines);
    for (Line& line : lines) line.note = scene.say(&line == &lines.front() ? Phrase{"next"} : Phrase{"then"});
    return lines;
}

Card outcomeCard(const Scene& scene) {
    const Side side = *scene.view.combat->winner;
    const PieceView& winner = scene.combatant(side);
    Card card = scene.card(winner, Phrase{"%1 has won", {scene.placeOf(winner)}},
                           scene.styled(fateOf(scene, scene.combatant(other(side)))));
    card.lines = whatFollows(scene);
    return card;
}

}  // namespace

Question askReturn(const Scene& scene) {
    Question question = scene.question(Phrase{"The combat is over"}, Phrase{"Back to your squares"}, Rule{"4.7"});
    question.cards = {outcomeCard(scene)};
    question.primary = scene.offer(action::Resume{}, Phrase{"RESUME"}, "play");

    const auto rogues = scene.listed<action::Rogue>();
    for (const auto& rogue : rogues) offerSquare(scene, question, rogue.survivor, Draft{.selected = rogue.survivor});
    if (!rogues.empty()) question.meaning = [](Square square) { return action::Rogue{square}; };

    if (const PieceView* survivor = scene.selected()) {
        question.cards = {scene.card(*survivor, Phrase{"%1 has survived", {scene.placeOf(*survivor)}},
                                     scene.styled(Phrase{"It may <b>go Rogue,</b> and attack a piece that stayed."}))};
        question.head.rule = "6.3";
        question.overlay.mark(survivor->square, SquareMark::CardOpen);
        question.squares.insert_or_assign(survivor->square, Draft{});
        question.smallAnswers = {scene.cancel(), rogueAnswer(scene, *survivor)};
    }
    noteVacancy(scene, question);
    return question;
}

}  // namespace layon::prompts
