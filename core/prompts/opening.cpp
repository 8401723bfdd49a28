#include "core/prompts/questions.h"

// Section 2
namespace layon::prompts {
namespace {

std::string leaderOf(const Scene& scene, Team team) {
    const std::string& leader = scene.match.setup().teams[team].leader;
    return leader.empty() ? scene.say(Phrase{"The leader of %1", {scene.teamName(team)}}) : leader;
}

Card gambitCard(const Scene& scene, Team team) {
    Card card{Piece{.team = team, .kind = Kind::Pawn}, scene.teamName(team), leaderOf(scene, team)};
    if (const auto gambit = scene.view.teams[team].gambit) {
        const Piece& pawn = scene.view[*gambit];
        card.text = scene.styled(Phrase{"Has named <b>%1</b>, on %2.", {scene.fighterName(pawn), spell(pawn.square)}});
    } else {
        card.text = scene.styled(Phrase{"<b>Tap the pawn</b> that this leader names."});
    }
    return card;
}

Answer switchTo(const Scene& scene, std::string id, const Phrase& label, action::Opening opening, bool isChosen) {
    Answer answer = scene.lead(std::move(id), label, isChosen ? "check" : "", Draft{.opening = opening});
    answer.isChosen = isChosen;
    return answer;
}

}  // namespace

Question askGambit(const Scene& scene) {
    Question question = scene.question(Phrase{"The opening Gambit"}, Phrase{"Name the Gambits"}, Rule{"2.1"});
    for (const Team team : bothTeams) question.cards.push_back(gambitCard(scene, team));
    for (const auto& gambit : scene.listed<action::Gambit>())
        offerSquare(scene, question, gambit.pawn, Recording{{gambit}});
    question.meaning = [](Square square) { return action::Gambit{square}; };
    return question;
}

Question askOpening(const Scene& scene) {
    const Team winner = *scene.view.gambitWinner;
    const action::Opening opening = scene.draft.opening.value_or(action::Opening{winner, FieldEnd::Near});

    Question question = scene.question(Phrase{"The Gambit is won"}, Phrase{"Choose the opening"}, Rule{"2.3"});
    question.shape = Shape::Switches;
    question.cards = {scene.card(scene.view[*scene.view.teams[winner].gambit],
                                 Phrase{"Won the Gambit for %1", {scene.teamName(winner)}})};

    AnswerRow first{.label = scene.styled(Phrase{"<b>Who moves first?</b>"})};
    for (const Team team : bothTeams)
        first.answers.push_back(switchTo(scene, "first " + spell(team), verbatim(scene.teamName(team)),
                                         {team, opening.end}, opening.first == team));

    AnswerRow end{.label = scene.styled(Phrase{"<b>Which end does %1 take?</b>", {scene.teamName(winner)}})};
    for (const FieldEnd side : {FieldEnd::Near, FieldEnd::Far})
        end.answers.push_back(switchTo(scene, "end " + spell(side),
                                       side == FieldEnd::Near ? Phrase{"Near end"} : Phrase{"Far end"},
                                       {opening.first, side}, opening.end == side));

    question.rows = {first, end};
    question.primary = scene.offer(opening, Phrase{"BEGIN"}, "play");
    question.primary->id = "begin";
    if (const auto step = scene.match.preview(opening)) question.overlay.nearTeam = step->after.view().nearTeam;
    return question;
}

}  // namespace layon::prompts
