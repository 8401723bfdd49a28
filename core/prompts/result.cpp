#include "core/herald/chronicle.h"
#include "core/match/ending.h"
#include "core/match/pairing_tag.h"
#include "core/prompts/questions.h"

// The prompt `over`.
namespace layon::prompts {
namespace {

Phrase reasonFor(const Outcome& outcome) {
    switch (outcome.ending) {
    case Ending::FinalCombat: return Phrase{"The final combat of the Kings is won."};
    case Ending::NoHeir: return Phrase{"Nobody is left to take the other crown."};
    case Ending::LoneKing: return Phrase{"The other team has no piece left on the board."};
    case Ending::FirstKing:
    case Ending::KingKilled: return Phrase{"The other King has fallen."};
    case Ending::Checkmate: return Phrase{"Checkmate."};
    case Ending::Stalemate: return Phrase{"Stalemate."};
    case Ending::TwoPasses: return Phrase{"Both teams have passed."};
    case Ending::AllHome: return Phrase{"All its pieces are home."};
    case Ending::NeverLeft: return Phrase{"The other team did not leave its own ranks in time."};
    case Ending::Declared: break;
    }
    return verbatim(outcome.reason);
}

std::vector<Figure> figuresOf(const Scene& scene) {
    int combats = 0;
    for (const Step& step : scene.match.steps())
        if (step.stands() && findEvent<event::CombatDecided>(step.events)) ++combats;
    const int standing = scene.view.teams[Team::White].standing + scene.view.teams[Team::Black].standing;
    return {{spell(scene.view.turnNumber), scene.say(Phrase{"turns"})},
            {herald::matchTime(endOf(scene.match)), scene.say(Phrase{"played"})},
            scene.match.game().has.combats ? Figure{spell(combats), scene.say(Phrase{"combats"})}
                                           : Figure{spell(standing), scene.say(Phrase{"pieces left"})}};
}

Rule ruleOfEnding(const Scene& scene) {
    const std::string_view rule = ruleOf(scene.view.outcome->ending);
    return rule.empty() ? scene.firstRule() : Rule{rule};
}

}  // namespace

Question askOver(const Scene& scene) {
    const Outcome& outcome = *scene.view.outcome;
    Question question = scene.question(Phrase{"The result"}, Phrase{"The match is over"}, ruleOfEnding(scene));
    question.shape = Shape::Result;
    const Phrase noWinner = outcome.bothForfeit ? Phrase{"A double forfeit"} : Phrase{"A draw"};
    Card banner{.name = scene.say(outcome.winner ? Phrase{"%1 wins", {scene.teamName(*outcome.winner)}} : noWinner),
                .text = scene.styled(reasonFor(outcome))};
    if (outcome.winner) banner.piece = Piece{.team = *outcome.winner, .kind = Kind::King};
    question.cards = {banner};
    question.figures = figuresOf(scene);
    question.smallAnswers = {scene.lead("export", Phrase{"Export…"}, {}, Errand{Errand::To::Export}),
                             scene.lead("rematch", Phrase{"Rematch"}, {}, Errand{Errand::To::Rematch}),
                             scene.lead("new match", Phrase{"New match"}, {}, Errand{Errand::To::NewMatch})};
    question.primary = scene.lead("review", Phrase{"Review"}, "document", Errand{Errand::To::Review});
    if (pairingOf(scene.match.setup())) {
        question.smallAnswers[1] = scene.lead("review", Phrase{"Review"}, {}, Errand{Errand::To::Review});
        question.primary = scene.lead("tournament", Phrase{"Tournament"}, "crown", Errand{Errand::To::Tournament});
    }
    return question;
}

}  // namespace layon::prompts
