#include <algorithm>

#include "core/board/geometry.h"
#include "core/prompts/questions.h"

// Section 7
namespace layon::prompts {
namespace {

Line stop(const Scene& scene, Square square) {
    const Piece* occupant = scene.view.at(square);
    Line line = occupant ? scene.line({*occupant}, Phrase{"Ask <b>%1</b>", {scene.fighterName(*occupant)}})
                         : scene.line({}, Phrase{"Empty"});
    line.lead = spell(square);
    return line;
}

Answer routeAnswer(const Scene& scene, const action::Move& move, const KnightRoute& route, bool isLongLegFirst) {
    Answer answer = scene.offer(move, isLongLegFirst ? Phrase{"Long leg first"} : Phrase{"Short leg first"});
    answer.route = Arrow{{move.from, route[0], route[1], move.to},
                         isLongLegFirst ? Arrow::Stroke::Solid : Arrow::Stroke::Dashed,
                         isLongLegFirst ? "A" : "B"};
    for (const Square square : route) answer.lines.push_back(stop(scene, square));
    return answer;
}

Action answered(PassageAnswer answer) { return action::Passage{answer, {}}; }

}  // namespace

void offerRoutes(const Scene& scene, Question& question, const std::vector<action::Move>& moves) {
    question.shape = Shape::Choices;
    question.ask = scene.say(Phrase{"Which way does the Knight walk?"});
    question.head.rule = "7.1";
    const auto routes = knightRoutes(moves.front().from, moves.front().to);
    for (const KnightRoute& route : routes) {
        const auto move = std::ranges::find(moves, std::optional{route[0]}, &action::Move::via);
        if (move == moves.end()) continue;
        question.choices.push_back(routeAnswer(scene, *move, route, route == routes.front()));
        question.overlay.arrows.push_back(*question.choices.back().route);
    }
}

Question askPassage(const Scene& scene) {
    const Route& route = *scene.view.route;
    const Piece& knight = scene.view[route.knight];
    const Piece& asked = scene.subject();

    Question question = scene.question(Phrase{"%1 to %2", {scene.placeOf(knight), spell(route.to)}},
                                       Phrase{"May the Knight pass?"}, Rule{"7.2"});
    Card card = scene.card(asked, Phrase{"%1 is asked", {scene.placeOf(asked)}},
                           scene.styled(Phrase{"by <b>%1</b>", {scene.fighterName(knight)}}));

    Actions grants;
    for (std::size_t index = 0; index < route.through.size(); ++index) {
        const Square square = route.through[index];
        const Piece* occupant = scene.view.at(square);
        Line line = occupant ? scene.line({*occupant}, Phrase{"<b>%1</b>", {scene.fighterHeading(*occupant)}})
                             : scene.line({}, Phrase{"Empty"});
        line.lead = spell(square);
        if (occupant && index < route.passed) {
            line.note = scene.say(Phrase{"passed"});
        } else if (occupant) {
            line.note = scene.say(square == asked.square ? Phrase{"asked now"} : Phrase{"next"});
            grants.push_back(answered(PassageAnswer::Granted));
        }
        card.lines.push_back(std::move(line));
    }
    question.cards = {card};

    if (grants.size() > 1)
        question.smallAnswers = {scene.offer(answered(PassageAnswer::Granted), Phrase{"This one only"})};
    question.smallAnswers.push_back(scene.offer(answered(PassageAnswer::Challenge), Phrase{"Won a challenge"}));
    question.smallAnswers.push_back(scene.offer(answered(PassageAnswer::Ruse), Phrase{"By a ruse"}));
    question.smallAnswers.push_back(scene.offer(answered(PassageAnswer::Fight), Phrase{"Fight"}, "swords"));
    question.smallAnswers.push_back(scene.offer(answered(PassageAnswer::Barred), Phrase{"Barred"}, "close"));
    question.primary = scene.lead("grant all", Phrase{"Passage granted"}, "check", Recording{grants});
    if (grants.size() > 1) question.primary->note = scene.say(Phrase{"by both on the route"});
    return question;
}

}  // namespace layon::prompts
