#include "core/match/incident.h"
#include "core/prompts/questions.h"

// 11.4 During a hold, only CONTINUE lets play go on. Results can still be recorded.
namespace layon::prompts {
namespace {

Answer incidentAnswer(const Scene& scene) {
    const Piece* piece = scene.selected();
    return scene.lead("incident", Phrase{"Incident…"}, "warning",
                      Errand{Errand::To::Incident, piece ? std::optional{piece->home} : std::nullopt});
}

void offerReasons(const Scene& scene, Question& question) {
    constexpr std::array icons{"plus", "swords", "crossed", "warning", "flag"};
    const std::optional<Trouble> given = reasonOfHold(scene.match.steps(), scene.match.actionCount());
    for (const Trouble reason : everyTrouble) {
        Answer answer = scene.lead("reason " + spell(reason), inWords(reason), icons[static_cast<std::size_t>(reason)],
                                   reason == given ? Response{scene.draft} : Recording{{noteOf(reason)}});
        answer.isChosen = reason == given;
        question.choices.push_back(std::move(answer));
    }
}

}  // namespace

bool hasHoldQuestion(const Match& match) {
    const Moment& now = match.now();
    return now.heldSince && !now.adjourned && now.prompt() != Prompt::Over && match.game().has.combats;
}

Question askHold(const Match& match, const Draft& draft, const Translate& translate) {
    const Scene scene{match, draft, translate};
    Question question = scene.question(Phrase{"Nobody moves"}, Phrase{"On hold"}, Rule{"11.4"});
    question.shape = Shape::Tiles;
    offerReasons(scene, question);
    question.smallAnswers = {incidentAnswer(scene),
                             scene.lead("results", Phrase{"Record a result…"}, "edit", Errand{Errand::To::Results})};

    for (const PieceView& piece : scene.view.pieces)
        if (piece.onBoard()) question.squares.emplace(piece.square, Draft{.selected = piece.square});
    if (const PieceView* piece = scene.selected()) {
        question.cards = {scene.card(*piece, verbatim(scene.placeOf(*piece)))};
        question.overlay.mark(piece->square, SquareMark::CardOpen);
        question.squares.insert_or_assign(piece->square, Draft{});
    } else {
        question.ask = scene.say(Phrase{"Why? It is optional, and private."});
    }
    return question;
}

void stopInviting(const Scene& scene, Question& question) {
    const Prompt prompt = scene.view.prompt;
    const bool isAside = scene.draft.aim != Draft::Aim::None;
    if (!isAside && (prompt == Prompt::Move || prompt == Prompt::Clear || prompt == Prompt::Return))
        question.head.title = scene.say(Phrase{"On hold"});
    if (!isAside && prompt == Prompt::Move && !scene.draft.selected)
        question.cards.front().text = scene.styled(Phrase{"Record only a move that was <b>made before the hold.</b>"});

    if (question.primary && (prompt == Prompt::Clear || prompt == Prompt::Return)) {
        Answer late = *std::exchange(question.primary, std::nullopt);
        late.label = scene.say(prompt == Prompt::Clear ? Phrase{"They had begun"} : Phrase{"All were back"});
        late.icon = "edit";
        question.smallAnswers.push_back(std::move(late));
    }
    if (hasHoldQuestion(scene.match) && !isAside && !scene.draft.selected)
        question.smallAnswers.push_back(incidentAnswer(scene));
}

}  // namespace layon::prompts
