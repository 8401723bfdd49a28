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

}  // namespace

Question ask(const Match& match, const Draft& draft, const Translate& translate) {
    return questionAt(Scene{match, draft, translate});
}

Response tapSquare(const Match& match, const Question& question, Square square) {
    if (const auto open = question.squares.find(square); open != question.squares.end()) return open->second;
    if (question.meaning) {
        if (const auto step = match.preview(question.meaning(square)); !step) return step.error();
    }
    if (match.prompt() == Prompt::Over) return Refusal{Phrase{"The match is over"}, {}};
    return Refusal{Phrase{"This question is answered with its buttons, not on the board"}, question.head.rule};
}

}  // namespace layon::prompts
