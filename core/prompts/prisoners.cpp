#include "core/herald/names.h"
#include "core/prompts/questions.h"

// Section 5, and the Queen's return (8.5).
namespace layon::prompts {
namespace {

const PieceView& beatenRook(const Scene& scene) { return scene.combatant(other(*scene.view.combat->winner)); }

// A Rook may be at the mercy of another.
std::string winnersName(const Scene& scene) {
    return herald::capitalised(scene.combatantName(*scene.view.combat->winner));
}

std::string losersName(const Scene& scene) {
    return herald::capitalised(scene.combatantName(other(*scene.view.combat->winner)));
}

std::vector<Piece> prisonersOf(const Scene& scene, const PieceView& rook) {
    std::vector<Piece> prisoners;
    prisoners.reserve(rook.prisoners.size());
    for (const Home home : rook.prisoners) prisoners.push_back(scene.view[home]);
    return prisoners;
}

void ghostOnHomes(const Scene& scene, Overlay& overlay, const std::vector<Piece>& prisoners) {
    for (const Piece& prisoner : prisoners)
        if (!scene.view.at(prisoner.home.square)) overlay.ghosts.push_back({prisoner, prisoner.home.square});
}

Phrase homeOf(const Scene& scene, const Piece& prisoner, int number) {
    const Piece* occupant = scene.view.at(prisoner.home.square);
    if (!occupant) return Phrase{"%1 · home %2 is empty", {spell(number), spell(prisoner.home)}};
    return Phrase{
        "%1 · home %2 has %3’s %4",
        {spell(number), spell(prisoner.home), scene.teamName(occupant->team), scene.kindName(occupant->kind)}};
}

Answer spareAnswer(const Scene& scene, const std::vector<Piece>& prisoners) {
    Answer spare = scene.offer(action::Spare{}, Phrase{"Spare"}, "unlock");
    if (const auto* refusal = std::get_if<Refusal>(&spare.response)) {
        spare.lines = {scene.line({}, verbatim(scene.say(refusal->why)))};
        return spare;
    }
    const Piece& rook = beatenRook(scene);
    const Piece& winner = scene.subject();
    spare.lines = {scene.line(prisoners, prisoners.size() == 1 ? Phrase{"The prisoner <b>goes free</b>"}
                                                               : Phrase{"The prisoners <b>go free</b>"}),
                   scene.line({rook}, Phrase{"%1 <b>keeps %2</b>", {losersName(scene), spell(rook.square)}}),
                   scene.line({winner}, Phrase{"%1 <b>goes back</b>", {winnersName(scene)}})};
    return spare;
}

Answer killAnswer(const Scene& scene, const std::vector<Piece>& prisoners) {
    const Piece& rook = beatenRook(scene);
    const Piece& winner = scene.subject();
    Answer kill = scene.offer(action::Kill{}, Phrase{"Kill"}, "grave");
    kill.lines = {scene.line(prisoners, prisoners.size() == 1 ? Phrase{"The prisoner <b>dies</b>"}
                                                              : Phrase{"The prisoners <b>die</b>"}),
                  scene.line({rook}, Phrase{"%1 <b>dies</b>", {losersName(scene)}}),
                  scene.line({winner}, Phrase{"%1 <b>takes %2</b>", {winnersName(scene), spell(rook.square)}})};
    return kill;
}

}  // namespace

Question askRelease(const Scene& scene) {
    const PieceView& rook = scene.subject();
    const std::vector<Piece> prisoners = prisonersOf(scene, rook);

    Question question = scene.question(Phrase{"The Rook is beaten"}, Phrase{"Who goes free?"}, Rule{"5.2"});
    question.shape = Shape::Tiles;
    question.cards = {scene.card(rook, Phrase{"Ask the Rook on %1", {spell(rook.square)}})};
    ghostOnHomes(scene, question.overlay, prisoners);
    for (const Ghost& ghost : question.overlay.ghosts)
        question.squares.emplace(ghost.square, Recording{{action::Release{ghost.piece.home}}});

    int number = 0;
    for (const Piece& prisoner : prisoners) {
        Answer tile = scene.offer(action::Release{prisoner.home}, verbatim(scene.fighterHeading(prisoner)));
        tile.piece = prisoner;
        tile.note = scene.say(homeOf(scene, prisoner, ++number));
        question.choices.push_back(std::move(tile));
    }
    return question;
}

Question askMercy(const Scene& scene) {
    const std::vector<Piece> prisoners = prisonersOf(scene, beatenRook(scene));

    Question question = scene.question(Phrase{"The Rook is beaten"}, Phrase{"Spare or kill?"}, Rule{"5.3"});
    question.shape = Shape::Choices;
    question.choices = {spareAnswer(scene, prisoners), killAnswer(scene, prisoners)};
    ghostOnHomes(scene, question.overlay, prisoners);

    Card card = scene.card(scene.subject(), Phrase{"Ask the winner"});
    const std::size_t named = prisoners.size() <= 2 ? prisoners.size() : 1;
    for (std::size_t index = 0; index < named; ++index) {
        const Piece& prisoner = prisoners[index];
        card.lines.push_back(scene.line({prisoner}, Phrase{"<b>%1</b>", {scene.fighterHeading(prisoner)}}));
        card.lines.back().note =
            scene.say(Phrase{"Prisoner %1 · home %2", {std::to_string(index + 1), spell(prisoner.home)}});
    }
    if (named < prisoners.size()) {
        const std::vector<Piece> others{prisoners.begin() + 1, prisoners.end()};
        card.lines.push_back(scene.line(others, Phrase{"and %1 more prisoners", {spell(std::ssize(others))}}));
    }
    question.cards = {card};
    return question;
}

Question askSquare(const Scene& scene) {
    const PieceView& piece = scene.subject();
    Question question =
        scene.question(Phrase{"The %1 returns", {scene.kindName(piece.kind)}}, Phrase{"To which square?"},
                       piece.kind == Kind::Queen ? Rule{"8.5"} : Rule{"5.4"});
    Card card =
        scene.card(piece, Phrase{"Its home, %1, is taken", {spell(piece.home)}},
                   scene.styled(Phrase{"<b>Tap a marked square.</b> A dot is an empty home square of its team."}));
    for (const auto& pick : scene.listed<action::PickSquare>()) {
        offerSquare(scene, question, pick.square, Recording{{pick}});
        if (const Piece* occupant = scene.view.at(pick.square))
            card.lines.push_back(scene.line({*occupant}, Phrase{"On %1 it must <b>fight %2</b>",
                                                                {spell(pick.square), scene.fighterName(*occupant)}}));
    }
    question.cards = {card};
    question.meaning = [](Square square) { return action::PickSquare{square}; };
    noteVacancy(scene, question);
    return question;
}

}  // namespace layon::prompts
