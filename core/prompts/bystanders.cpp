#include <algorithm>

#include "core/prompts/questions.h"

// Rule 4.2 and section 6
namespace layon::prompts {
namespace {

bool interferes(const PieceView& piece) { return piece.mark == Mark::Interfering || piece.mark == Mark::Survived; }

Answer allCleared(const Scene& scene) {
    int bystanders = 0;
    int cleared = 0;
    for (const PieceView& piece : scene.view.pieces) {
        if (!isBystander(scene, piece)) continue;
        ++bystanders;
        if (piece.mark == Mark::Cleared) ++cleared;
    }
    Answer answer = scene.offer(action::ClearedAll{}, Phrase{"All cleared"}, "exit");
    answer.note = scene.say(answer.isClosed() ? Phrase{"%1 of %2", {spell(cleared), spell(bystanders)}}
                                              : Phrase{"%1 of %2 so far", {spell(cleared), spell(bystanders)}});
    return answer;
}

Phrase captionOf(const Scene& scene, const PieceView& piece) {
    const std::string place = scene.placeOf(piece);
    if (piece.rogue) return Phrase{"%1 has gone Rogue", {place}};
    if (interferes(piece) && piece.kind == Kind::King) return Phrase{"%1 interferes: best of three", {place}};  // 6.2
    switch (piece.mark) {
    case Mark::Cleared: return Phrase{"%1 has cleared", {place}};
    case Mark::Interfering: return Phrase{"%1 is interfering", {place}};
    case Mark::Survived: return Phrase{"%1 has survived", {place}};
    case Mark::Staying: break;
    }
    return Phrase{"%1 is staying", {place}};
}

void offerMarks(const Scene& scene, Question& question, const PieceView& piece) {
    const Square square = piece.square;
    const Answer toggle = piece.mark == Mark::Cleared ? scene.offer(action::Stays{square}, Phrase{"Stays"}, "check")
                                                      : scene.offer(action::Cleared{square}, Phrase{"Cleared"}, "exit");
    question.rows = {
        {.label = scene.styled(Phrase{"Has it left <b>the field?</b>"}), .answers = {toggle, allCleared(scene)}}};
    question.cardAnswers = {scene.offer(action::Interfere{square}, Phrase{"Interferes"}, "warning", scene.draft)};
    if (piece.mark == Mark::Cleared) question.cardAnswers[0].note = scene.say(Phrase{"must have stayed"});
}

void offerStrikes(const Scene& scene, Question& question, const PieceView& piece) {
    const Square square = piece.square;
    for (const Side side : bothSides) {
        question.rows.push_back(
            {scene.combatant(side),
             scene.styled(Phrase{"Struck by <b>%1</b>", {scene.combatantName(side)}}),
             {scene.offer(action::Strike{side, square, true}, Phrase{"Killed"}),
              scene.offer(action::Strike{side, square, false}, Phrase{"Survived"}, {}, scene.draft)}});
    }

    Answer crossed = scene.offer(action::Crossed{square}, Phrase{"Crossed the line"}, "crossed");
    crossed.note = scene.say(crossed.isClosed() ? Phrase{"already struck"} : Phrase{"and is killed"});
    question.cardAnswers = {crossed, rogueAnswer(scene, piece)};

    // 9.1 The card hides the reminders, so an interfering King's own comes with it.
    for (const Notice& notice : successorNotices(scene)) {
        if (piece.kind != Kind::King || std::get<Draft>(notice.answer.response).team != piece.team) continue;
        question.cardAnswers.push_back(notice.answer);
        question.cardAnswers.back().note = scene.say(Phrase{"none named"});
    }
}

}  // namespace

bool isBystander(const Scene& scene, const Piece& piece) {
    const BySide<Home>& fighters = scene.view.combat->fighters;
    return piece.onBoard() && piece.home != fighters[Side::Attacker] && piece.home != fighters[Side::Defender];
}

Answer rogueAnswer(const Scene& scene, const PieceView& piece) {
    Answer answer = scene.offer(action::Rogue{piece.square}, Phrase{"Goes Rogue"}, "dagger");
    if (answer.isClosed())
        answer.note = scene.say(piece.mark == Mark::Interfering ? Phrase{"must survive first"} : Phrase{"only once"});
    else if (findEvent<event::Killed>(scene.eventsOf(action::Rogue{piece.square})))
        answer.note = scene.say(Phrase{"and is killed"});
    return answer;
}

void offerClearing(const Scene& scene, Question& question) {
    for (const auto& cleared : scene.listed<action::Cleared>())
        question.squares.emplace(cleared.bystander, Recording{{cleared}});
    for (const auto& stays : scene.listed<action::Stays>())
        question.squares.emplace(stays.bystander, Recording{{stays}});
    question.meaning = [view = scene.view](Square square) -> Action {
        const PieceView* piece = view.at(square);
        if (piece && piece->mark == Mark::Cleared) return action::Stays{square};
        return action::Cleared{square};
    };
    question.smallAnswers.push_back(allCleared(scene));
}

void offerBystanderCards(const Scene& scene, Question& question) {
    question.meaning = [](Square square) { return action::Interfere{square}; };
    const auto open = [&](Square square) { question.squares.emplace(square, Draft{.selected = square}); };
    for (const auto& cleared : scene.listed<action::Cleared>()) open(cleared.bystander);
    for (const auto& stays : scene.listed<action::Stays>()) open(stays.bystander);
    for (const auto& strike : scene.listed<action::Strike>()) open(strike.interferer);

    const PieceView* piece = scene.selected();
    if (!piece) return;
    question.shape = Shape::Bystander;
    question.head.rule = interferes(*piece) ? "6.2" : "6.1";
    question.cards = {scene.card(*piece, captionOf(scene, *piece))};
    question.overlay.mark(piece->square, SquareMark::CardOpen);
    question.squares.insert_or_assign(piece->square, Draft{});
    question.primary = scene.lead("close card", Phrase{"Close the card"}, "close", Draft{});
    if (interferes(*piece))
        offerStrikes(scene, question, *piece);
    else
        offerMarks(scene, question, *piece);
}

Question askRogue(const Scene& scene) {
    const PieceView& rogue = scene.subject();
    Question question = scene.question(Phrase{"A Rogue is loose"}, Phrase{"Whom does it hunt?"}, Rule{"6.3"});
    question.overlay = {};
    question.overlay.mark(rogue.square, SquareMark::Selected);
    question.cards = {scene.card(rogue, Phrase{"%1 has gone Rogue", {scene.placeOf(rogue)}},
                                 scene.styled(Phrase{"<b>The loser is killed,</b> whatever it is."}))};
    for (const auto& hunt : scene.listed<action::Hunt>())
        offerSquare(scene, question, hunt.quarry, Draft{.selected = hunt.quarry});
    question.meaning = [](Square square) { return action::Hunt{square}; };

    Answer stand = scene.offer(action::Stand{}, Phrase{"Stand down"}, "flag");
    stand.note = scene.say(Phrase{"and keep %1", {spell(rogue.square)}});
    question.smallAnswers = {stand};

    const PieceView* quarry = scene.selected();
    if (!quarry) {
        question.primary = scene.lead("hunt", Phrase{"Hunt"}, "dagger",
                                      Refusal{Phrase{"First tap the piece that the Rogue hunts"}, "6.3"});
        question.primary->note = scene.say(Phrase{"Tap a bracketed piece first"});
        return question;
    }
    question.cards.push_back(scene.card(*quarry, Phrase{"%1 is hunted", {scene.placeOf(*quarry)}}));
    question.overlay.mark(quarry->square, SquareMark::FoughtFor);
    question.overlay.arrows.push_back({{rogue.square, quarry->square}});
    question.primary = scene.offer(action::Hunt{quarry->square}, Phrase{"Hunt"}, "dagger");
    question.primary->note = scene.fighterHeading(*quarry);
    return question;
}

}  // namespace layon::prompts
