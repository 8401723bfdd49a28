#include "core/prompts/questions.h"

// Section T
namespace layon::prompts {
namespace {

constexpr int portalsToLay = 6;

Phrase nameOf(PortalPair pair) {
    switch (pair) {
    case PortalPair::Red: return Phrase{"Red circles"};
    case PortalPair::Green: return Phrase{"Green lozenges"};
    case PortalPair::Blue: break;
    }
    return Phrase{"Blue hexagons"};
}

}  // namespace

std::vector<Line> portalTallies(const Scene& scene) {
    std::vector<Line> lines;
    for (const Portals& portals : scene.view.portals) {
        Line line = scene.line({}, Phrase{"<b>%1</b>", {scene.say(nameOf(portals.pair))}});
        for (const Traveller traveller : portals.tally)
            line.pieces.push_back({.team = traveller.team, .kind = traveller.kind});
        line.note =
            scene.say(portals.squares.empty()
                          ? Phrase{"closed"}
                          : Phrase{"%1 of %2", {spell(std::ssize(portals.tally)), spell(int{Portals::fullTally})}});
        lines.push_back(std::move(line));
    }
    return lines;
}

Question askPortal(const Scene& scene) {
    int laid = 0;
    for (const Portals& portals : scene.view.portals) laid += static_cast<int>(portals.squares.size());

    Question question = scene.question(Phrase{"Portal %1 of %2", {spell(laid + 1), spell(portalsToLay)}},
                                       Phrase{"Lay a portal"}, Rule{"T.1"});
    question.cards = {{Piece{.team = scene.view.turn, .kind = Kind::King}, scene.say(Phrase{"The pair being laid"}),
                       scene.say(nameOf(static_cast<PortalPair>(laid / 2))),
                       scene.styled(laid % 2 == 0 ? Phrase{"<b>Tap a dotted square</b> for the first of the pair."}
                                                  : Phrase{"<b>Tap a dotted square</b> for its twin."})}};
    for (const auto& portal : scene.listed<action::Portal>())
        offerSquare(scene, question, portal.square, Recording{{portal}});
    question.meaning = [](Square square) { return action::Portal{square}; };
    return question;
}

}  // namespace layon::prompts
