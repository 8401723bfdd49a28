#include <algorithm>

#include "core/prompts/questions.h"

// What a piece of a table game can do besides moving, and what is true of it.
namespace layon::prompts {
namespace {

// P.4 to P.9
Phrase abilityOf(Kind kind) {
    switch (kind) {
    case Kind::King: return Phrase{"<b>Freezes</b> the enemy pieces next to him."};
    case Kind::Queen: return Phrase{"Her clear line to the enemy King <b>stops him freezing.</b>"};
    case Kind::Rook: return Phrase{"<b>Guards</b> the team-mates next to it from attack."};
    case Kind::Bishop: return Phrase{"May <b>swap</b> with a dead piece of its team."};
    case Kind::Knight: return Phrase{"Team-mates next to it may <b>leap</b> as a Knight."};
    case Kind::Pawn:
    case Kind::Triangle: break;
    }
    return Phrase{"May <b>shield</b> a team-mate next to it, and die instead."};
}

void aimAt(const Scene& scene, Question& question, const PieceView& piece, const Phrase& hint, Rule rule) {
    question.cards = {scene.card(piece, verbatim(scene.placeOf(piece)), scene.styled(hint))};
    question.head.rule = rule.number;
    question.smallAnswers = {scene.cancel({.selected = piece.square})};
}

void offerAim(const Scene& scene, Question& question, Draft::Aim aim, std::string id, const Phrase& label) {
    const Draft aiming{.selected = scene.draft.selected, .aim = aim};
    question.smallAnswers.push_back(scene.lead(std::move(id), label, "swap", aiming));
}

template <typename Ability>
std::vector<Ability> usesBy(const Scene& scene, const Piece& piece, Square Ability::* user) {
    std::vector<Ability> uses = scene.listed<Ability>();
    std::erase_if(uses, [&](const Ability& use) { return use.*user != piece.square; });
    return uses;
}

void offerCalls(const Scene& scene, Question& question, const PieceView& piece) {
    const auto calls = usesBy(scene, piece, &action::Call::from);
    if (calls.empty()) return;
    if (scene.draft.aim == Draft::Aim::None) offerAim(scene, question, Draft::Aim::Call, "call", Phrase{"Call…"});
    if (scene.draft.aim != Draft::Aim::Call) return;
    aimAt(scene, question, piece, Phrase{"<b>Tap the square</b> beside a Knight to which it is called."}, Rule{"R.3"});
    for (const auto& call : calls) offerSquare(scene, question, call.to, Recording{{call}});
    question.meaning = [from = piece.square](Square to) { return action::Call{from, to}; };
}

void offerConverts(const Scene& scene, Question& question, const PieceView& piece) {
    const auto converts = usesBy(scene, piece, &action::Convert::bishop);
    if (converts.empty()) return;
    if (scene.draft.aim == Draft::Aim::None)
        offerAim(scene, question, Draft::Aim::Convert, "convert", Phrase{"Convert…"});
    if (scene.draft.aim != Draft::Aim::Convert) return;
    aimAt(scene, question, piece, Phrase{"<b>Tap the piece</b> that it converts."}, Rule{"R.4"});
    for (const auto& convert : converts) offerSquare(scene, question, convert.target, Recording{{convert}});
    question.meaning = [bishop = piece.square](Square target) { return action::Convert{bishop, target}; };
}

void offerSwaps(const Scene& scene, Question& question, const PieceView& piece) {
    const auto swaps = usesBy(scene, piece, &action::Swap::bishop);
    if (swaps.empty()) return;
    if (scene.draft.aim == Draft::Aim::None) offerAim(scene, question, Draft::Aim::Swap, "swap", Phrase{"Swap…"});
    if (scene.draft.aim != Draft::Aim::Swap) return;
    aimAt(scene, question, piece, Phrase{"It joins the dead."}, Rule{"P.6"});
    question.shape = Shape::Tiles;
    question.ask = scene.say(Phrase{"Who takes its square?"});
    question.meaning = nullptr;
    for (const auto& swap : swaps) {
        question.choices.push_back(scene.offer(swap, verbatim(scene.kindName(swap.kind))));
        question.choices.back().piece = Piece{.team = piece.team, .kind = swap.kind};
    }
}

void offerThrough(const Scene& scene, Question& question, const PieceView& piece) {
    for (const auto& through : usesBy(scene, piece, &action::Through::portal)) {
        Answer answer = scene.offer(through, Phrase{"Through"}, "exit");
        const Events events = scene.eventsOf(through);
        if (const auto* transport = findEvent<event::Transported>(events)) {
            answer.note = scene.say(Phrase{"to %1", {spell(transport->to)}});
            question.overlay.ghosts.push_back({piece, transport->to});
            question.overlay.arrows.push_back({{piece.square, transport->to}, Arrow::Stroke::Dashed});
        }
        question.smallAnswers.push_back(std::move(answer));
    }
}

}  // namespace

void offerAbilities(const Scene& scene, Question& question, const PieceView& piece) {
    offerThrough(scene, question, piece);
    offerCalls(scene, question, piece);
    offerConverts(scene, question, piece);
    offerSwaps(scene, question, piece);
}

Phrase hintWithNoMove(const Scene& scene, const PieceView& piece) {
    if (!usesBy(scene, piece, &action::Through::portal).empty())
        return Phrase{"It can only go <b>through</b> its portal."};
    if (!usesBy(scene, piece, &action::Call::from).empty()) return Phrase{"It can only be <b>called</b> to a Knight."};
    if (!usesBy(scene, piece, &action::Convert::bishop).empty()) return Phrase{"It can only <b>convert</b> an enemy."};
    if (!usesBy(scene, piece, &action::Swap::bishop).empty())
        return Phrase{"It can only <b>swap</b> with a dead piece."};
    return Phrase{"This piece has nowhere to go."};
}

std::vector<Line> traitsOf(const Scene& scene, const PieceView& piece) {
    std::vector<Line> lines;
    const auto add = [&](const Phrase& text) { lines.push_back(scene.line({}, text)); };
    if (const auto health = piece.health) {
        add(Phrase{"Attack <b>%1</b> · Health <b>%2 of %3</b>",
                   {spell(health->attack), spell(health->left), spell(health->full)}});
    }
    if (scene.match.game().has.abilities) add(abilityOf(piece.kind));
    if (piece.frozen) add(Phrase{"<b>Frozen</b> by the enemy King."});
    if (piece.guarded) add(Phrase{"<b>Guarded</b> by a Rook."});
    if (piece.leaps) add(Phrase{"<b>May leap,</b> being next to a Knight."});
    if (piece.inCheck) add(Phrase{"<b>In check.</b>"});
    if (piece.bound) add(Phrase{"<b>Bound to move,</b> off its portal or through it."});
    if (piece.barrier) add(Phrase{"<b>A barrier:</b> it attacks nothing, and cannot be taken."});
    if (piece.convertTurns > 0) add(Phrase{"<b>A convert.</b> Turns left: %1.", {spell(piece.convertTurns)}});
    for (const Home home : piece.prisoners) {
        const Piece& prisoner = scene.view[home];
        if (lines.size() < 3)
            lines.push_back(scene.line({prisoner}, Phrase{"Holds <b>%1</b>", {scene.fighterName(prisoner)}}));
    }
    return lines;
}

std::vector<Line> abilityCards(const Scene& scene) {
    std::vector<Line> lines;
    if (scene.selected() || !scene.match.game().has.abilities) return lines;
    for (const Kind kind : {Kind::King, Kind::Queen, Kind::Bishop, Kind::Knight, Kind::Rook, Kind::Pawn}) {
        const Health health = scene.match.game().freshHealth(kind);
        lines.push_back(scene.line({{.team = scene.view.turn, .kind = kind}}, abilityOf(kind)));
        lines.back().note = scene.say(Phrase{"Attack %1\nHealth %2", {spell(health.attack), spell(health.full)}});
    }
    return lines;
}

Question askShield(const Scene& scene) {
    const Blow& blow = *scene.view.blow;
    const PieceView& attacker = scene.view[blow.attacker];
    const PieceView& target = scene.view[blow.target];
    const int left = std::max(0, target.health->left - blow.damage);

    Question question = scene.question(Phrase{"%1 decides", {scene.teamName(target.team)}},
                                       Phrase{"Will a pawn shield it?"}, Rule{"P.9"});
    question.cards = {
        scene.card(attacker, Phrase{"%1 attacks", {scene.placeOf(attacker)}},
                   scene.styled(Phrase{"The blow does <b>%1 damage.</b>", {spell(blow.damage)}})),
        scene.card(target, Phrase{"%1 is attacked", {scene.placeOf(target)}},
                   scene.styled(Phrase{"Health <b>%1 now, %2 after.</b> Tap a bracketed pawn, and it dies instead.",
                                       {spell(target.health->left), spell(left)}}))};
    question.overlay.damage[target.square.index()] = blow.damage;
    for (const auto& shield : scene.listed<action::Shield>())
        offerSquare(scene, question, shield.pawn, Recording{{shield}});
    question.meaning = [](Square square) { return action::Shield{square}; };
    question.primary = scene.offer(action::Take{}, Phrase{"Take the blow"}, "swords");
    return question;
}

}  // namespace layon::prompts
