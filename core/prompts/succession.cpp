#include <algorithm>

#include "core/prompts/questions.h"

// Section 9
namespace layon::prompts {
namespace {

bool fallEndsMatch(const Scene& scene, Team team) {
    return std::ranges::any_of(bothSides, [&](Side side) {
        const PieceView& fighter = scene.combatant(side);
        if (fighter.kind != Kind::King || fighter.team != team) return false;
        const Result<Step> fall = scene.match.preview(action::Forfeit{side});
        return fall && fall->after.prompt() == Prompt::Over;
    });
}

Phrase heirApparent(const Scene& scene, Team team) {
    const std::string teamName = scene.teamName(team);
    if (fallEndsMatch(scene, team)) return Phrase{"If %1’s King falls, the match ends.", {teamName}};
    const std::optional<Heir>& heir = scene.view.teams[team].heir;
    if (!heir) return Phrase{"%1’s herald would proclaim a new King.", {teamName}};
    const Piece& piece = scene.view[heir->piece];
    const std::vector values{teamName, scene.fighterName(piece), spell(piece.square)};
    if (heir->claim == Claim::Gambit) return Phrase{"%1’s crown would go to the Gambit, <b>%2</b>, on %3.", values};
    return Phrase{"%1’s crown would go to <b>%2</b>, on %3.", values};
}

std::vector<action::Successor> namingsBy(const Scene& scene, Team team) {
    auto namings = scene.listed<action::Successor>();
    std::erase_if(namings, [&](const auto& naming) { return naming.team != team; });
    return namings;
}

Answer throneAnswer(const Scene& scene, const Piece& king, Square throne) {
    Answer answer = scene.offer(action::Throne{}, Phrase{"Take the throne"}, "crown");
    const Piece* occupant = scene.view.at(throne);
    if (!occupant) {
        answer.lines = {scene.line({king}, Phrase{"He <b>walks to %1</b>", {spell(throne)}})};
        return answer;
    }
    answer.lines = {scene.line({*occupant}, Phrase{"He <b>fights %1</b>", {scene.fighterName(*occupant)}}),
                    scene.line({king}, Phrase{"Best of three: if he loses, <b>he is killed</b>"})};
    return answer;
}

}  // namespace

std::vector<Notice> successorNotices(const Scene& scene) {
    std::vector<Notice> notices;
    for (const Team team : bothTeams) {
        if (!scene.view.crownsPass || namingsBy(scene, team).empty()) continue;
        const Draft naming{.aim = Draft::Aim::Successor, .team = team};
        notices.push_back({"crown", scene.say(Phrase{"No successor named"}), scene.styled(heirApparent(scene, team)),
                           scene.lead("name " + spell(team), Phrase{"Name a successor"}, {}, naming)});
    }
    return notices;
}

void offerSuccessors(const Scene& scene, Question& question) {
    const Team team = scene.draft.team;
    question.head.title = scene.say(Phrase{"Name a successor"});
    question.head.rule = "9.1";
    question.cards = {scene.card(*scene.match.now().game->board().standing(team, Kind::King),
                                 Phrase{"King of %1", {scene.teamName(team)}},
                                 scene.styled(Phrase{"<b>Tap the piece</b> that he names, of either team."}))};
    question.cards[0].lines = {scene.line({}, heirApparent(scene, team))};
    for (const auto& naming : namingsBy(scene, team)) offerSquare(scene, question, naming.heir, Recording{{naming}});
    question.meaning = [team](Square square) { return action::Successor{team, square}; };
    question.smallAnswers = {scene.cancel()};
}

Question askProclaim(const Scene& scene) {
    const PieceView& fallen = scene.subject();
    const std::string& herald = scene.match.setup().teams[fallen.team].herald;
    const std::string team = scene.teamName(fallen.team);

    Question question = scene.question(Phrase{"The King is dead"}, Phrase{"Who is proclaimed?"}, Rule{"9.4"});
    question.cards = {
        scene.card(fallen, Phrase{"%1’s King has fallen", {team}},
                   scene.styled(herald.empty() ? Phrase{"<b>The herald of %1</b> proclaims the new King.", {team}}
                                               : Phrase{"The herald, <b>%1</b>, proclaims the new King.", {herald}}))};
    for (const auto& proclaim : scene.listed<action::Proclaim>())
        offerSquare(scene, question, proclaim.heir, Draft{.selected = proclaim.heir});
    question.meaning = [](Square square) { return action::Proclaim{square}; };

    const PieceView* heir = scene.selected();
    if (!heir) {
        question.primary = scene.lead("proclaim", Phrase{"Proclaim"}, "crown",
                                      Refusal{Phrase{"First tap the piece that the herald proclaims"}, "9.4"});
        question.primary->note = scene.say(Phrase{"Tap a bracketed piece first"});
        return question;
    }
    question.cards.push_back(
        scene.card(*heir, verbatim(scene.placeOf(*heir)), scene.styled(Phrase{"Becomes <b>King of %1.</b>", {team}})));
    question.overlay.mark(heir->square, SquareMark::Selected);
    question.primary = scene.offer(action::Proclaim{heir->square}, Phrase{"Proclaim"}, "crown");
    question.primary->note = scene.fighterHeading(*heir);
    return question;
}

Question askThrone(const Scene& scene) {
    const PieceView& king = scene.subject();
    const Square throne = scene.view.teams[king.team].throne;

    Question question = scene.question(Phrase{"Long live the King"}, Phrase{"Throne or stay?"}, Rule{"9.6"});
    question.shape = Shape::Choices;
    question.cards = {scene.card(king, Phrase{"Ask the new King of %1", {scene.teamName(king.team)}})};
    question.overlay.mark(king.square, SquareMark::Selected);
    question.overlay.mark(throne, scene.view.at(throne) ? SquareMark::FoughtFor : SquareMark::Open);
    question.overlay.arrows.push_back({{king.square, throne}});

    Answer stay = scene.offer(action::Stay{}, Phrase{"Stay"}, "flag");
    stay.lines = {scene.line({king}, Phrase{"He <b>keeps %1</b>", {spell(king.square)}})};
    question.choices = {throneAnswer(scene, king, throne), stay};
    return question;
}

}  // namespace layon::prompts
