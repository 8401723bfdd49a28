#include "core/prompts/question.h"

#include "core/prompts/questions.h"

namespace layon::prompts {
namespace {

Question questionAt(const Scene& scene) {
    switch (scene.view.prompt) {
    case Prompt::Gambit: return askGambit(scene);
    case Prompt::Opening: return askOpening(scene);
    case Prompt::Move: return askMove(scene);
    case Prompt::Passage: return askPassage(scene);
    case Prompt::Clear: return askClear(scene);
    case Prompt::Fight: return askFight(scene);
    case Prompt::Release: return askRelease(scene);
    case Prompt::Mercy: return askMercy(scene);
    case Prompt::Promote: return askPromote(scene);
    case Prompt::Rogue: return askRogue(scene);
    case Prompt::Return: return askReturn(scene);
    case Prompt::Proclaim: return askProclaim(scene);
    case Prompt::Throne: return askThrone(scene);
    case Prompt::Square: return askSquare(scene);
    case Prompt::Portal: return askPortal(scene);
    case Prompt::Shield: return askShield(scene);
    case Prompt::Over: break;
    }
    return askOver(scene);
}

Refusal refusalOfTap(const Match& match, const Question& question, Square square) {
    if (question.meaning) {
        if (const auto step = match.preview(question.meaning(square)); !step) return step.error();
    }
    if (match.prompt() == Prompt::Over) return Refusal{Phrase{"The match is over"}, {}};
    return Refusal{Phrase{"This question is answered with its buttons, not on the board"}, question.head.rule};
}

}  // namespace

Question ask(const Match& match, const Draft& draft, const Translate& translate) {
    const Scene scene{match, draft, translate};
    Question question = questionAt(scene);
    if (match.now().heldSince && scene.view.prompt != Prompt::Over) stopInviting(scene, question);
    return question;
}

Response tapSquare(const Match& match, const Question& question, Square square, const Translate& translate) {
    if (const auto open = question.squares.find(square); open != question.squares.end()) return open->second;
    Refusal refusal = refusalOfTap(match, question, square);
    const Piece* piece = match.now().game->board().at(square);
    if (!piece || match.now().lineup->fighter(piece->home).empty()) return refusal;
    const Draft none;
    const Scene scene{match, none, translate};
    return Refusal{
        Phrase{"%1 plays %2. %3", {scene.fighterName(*piece), scene.placeOf(*piece), scene.say(refusal.why)}},
        refusal.rule};
}

Response tapPiece(const Match& match, const Question& question, Home home, const Translate& translate) {
    const Piece& piece = match.now().game->board()[home];
    if (piece.onBoard()) return tapSquare(match, question, piece.square, translate);
    for (const Answer& answer : question.choices)
        if (answer.id == spell(Action{action::Release{home}})) return answer.response;
    return Refusal{Phrase{"%1 is not on the board", {Scene{match, {}, translate}.fighterHeading(piece)}}, {}};
}

}  // namespace layon::prompts
