#include "core/prompts/questions.h"
#include "core/prompts/table.h"

namespace layon::prompts {
namespace {

constexpr std::size_t roomForNotices = 2;

}  // namespace

// 11.1 A vacant piece that comes back asks for a fighter without holding up play.
void noteVacancy(const Scene& scene, Question& question) {
    if (question.notices.size() >= roomForNotices) return;
    for (const Piece& piece : scene.view.pieces) {
        const bool isBack = piece.onBoard() || piece.status == Status::Returning;
        if (!isBack || !scene.match.now().lineup->isVacant(piece.home)) continue;
        question.notices.push_back(
            {"warning", scene.say(Phrase{"%1 has no fighter", {scene.placeOf(piece)}}),
             scene.styled(Phrase{"Its fighter joined the other team. Play may go on."}),
             scene.lead("assign", Phrase{"Assign…"}, {}, Errand{Errand::To::Assign, piece.home})});
        return;
    }
}

// 8.6
void noteStoppedClock(const Scene& scene, Question& question) {
    if (!scene.match.now().clock().value_or(ClockReading{}).stopped || scene.match.now().heldSince) return;
    question.notices.push_back({"clock", scene.say(Phrase{"The move clock is stopped"}),
                                scene.styled(Phrase{"It runs again once the bards have done."}),
                                scene.offer(action::ClockStop{false}, Phrase{"Start it"})});
}

// C.2
void noteDrawGrounds(const Scene& scene, Question& question) {
    if (scene.view.drawGrounds.empty()) return;
    question.notices.push_back({"flag", scene.say(inWords(scene.view.drawGrounds.front())),
                                scene.styled(Phrase{"The game may be drawn, or go on."}),
                                scene.lead("ask draw", Phrase{"Draw…"}, {}, Draft{.aim = Draft::Aim::Draw})});
}

Answer drawAnswer(const Scene& scene) {
    Answer answer = scene.offer(drawOf(scene.view, scene.translate), Phrase{"End in a draw"}, "flag");
    answer.id = "draw";
    return answer;
}

}  // namespace layon::prompts
