#include <algorithm>

#include "core/catalog/words.h"
#include "core/prompts/questions.h"

// The prompts `move` and `promote`, for every game.
namespace layon::prompts {
namespace {

using Moves = std::vector<action::Move>;

std::map<Square, Moves> movesByTarget(const Scene& scene, Square from) {
    std::map<Square, Moves> moves;
    for (const auto& move : scene.listed<action::Move>())
        if (move.from == from) moves[move.to].push_back(move);
    return moves;
}

bool meetsAnyone(const Scene& scene, const action::Move& move) {
    return findEvent<event::PassageAsked>(scene.eventsOf(move)) != nullptr;
}

// Two empty routes are not worth a question.
bool needsAnotherTap(const Scene& scene, const Moves& moves) {
    if (moves.front().promotion) return true;
    return moves.size() > 1 && std::ranges::any_of(moves, [&](const auto& move) { return meetsAnyone(scene, move); });
}

void drawChain(Overlay& overlay, const Events& events, Arrow::Stroke stroke) {
    const auto* moved = findEvent<event::Moved>(events);
    if (!moved || moved->piece.kind != Kind::Triangle) return;
    Arrow chain{{moved->piece.square}, stroke};
    chain.squares.insert(chain.squares.end(), moved->path.begin(), moved->path.end());
    chain.squares.push_back(moved->to);
    overlay.arrows.push_back(std::move(chain));
}

// Where a move would end (T.2), how it would get there (G.2) and what harm it would do (P.3).
void foretell(const Scene& scene, Overlay& overlay, const action::Move& move) {
    const Events events = scene.eventsOf(move);
    if (victimIn(events)) overlay.mark(move.to, SquareMark::Choosable);  // En passant, the square itself is empty.
    drawChain(overlay, events, Arrow::Stroke::Faint);
    if (const auto* attack = findEvent<event::Attacked>(events)) overlay.damage[move.to.index()] = attack->damage;
    if (const auto* transport = findEvent<event::Transported>(events)) {
        overlay.ghosts.push_back({transport->piece, transport->to});
        overlay.arrows.push_back({{move.to, transport->to}, Arrow::Stroke::Dashed});
    }
}

Answer kindTile(const Scene& scene, const Action& action, Team team, Kind kind) {
    Answer tile = scene.offer(action, verbatim(scene.kindName(kind)));
    tile.piece = Piece{.team = team, .kind = kind};
    return tile;
}

void offerPromotions(const Scene& scene, Question& question, const Moves& moves) {
    question.shape = Shape::Tiles;
    question.ask = scene.say(Phrase{"What does the pawn become?"});
    for (const auto& move : moves) question.choices.push_back(kindTile(scene, move, scene.view.turn, *move.promotion));
}

Card moverCard(const Scene& scene, const PieceView& piece, std::optional<Square> to) {
    if (!to) return scene.card(piece, verbatim(scene.placeOf(piece)));
    const Piece* target = scene.view.at(*to);
    if (!target) return scene.card(piece, Phrase{"%1 to %2", {scene.placeOf(piece), spell(*to)}});
    return scene.card(piece, Phrase{"%1 attacks %2", {scene.placeOf(piece), scene.placeOf(*target)}},
                      scene.styled(Phrase{"against <b>%1</b>", {scene.fighterName(*target)}}));
}

Phrase hintFor(const Scene& scene, const PieceView& piece, const Overlay& overlay) {
    if (piece.team != scene.view.turn) return Phrase{"It is not this team’s turn."};
    const bool hasDots = std::ranges::count(overlay.marks, SquareMark::Open) > 0;
    if (std::ranges::count(overlay.marks, SquareMark::Choosable) == 0)
        return hasDots ? Phrase{"<b>Tap the dot</b> that it moves to."} : hintWithNoMove(scene, piece);
    return scene.match.game().has.combats || piece.health
               ? Phrase{"<b>Tap where it goes:</b> a dot to move, or brackets to attack."}
               : Phrase{"<b>Tap where it goes:</b> a dot to move, or brackets to capture."};
}

void offerTargets(const Scene& scene, Question& question, const PieceView& piece) {
    const std::map<Square, Moves> targets = movesByTarget(scene, piece.square);
    for (const auto& [to, moves] : targets) {
        const Draft furtherOn{.selected = piece.square, .target = to};
        offerSquare(scene, question, to, needsAnotherTap(scene, moves) ? Response{furtherOn} : Recording{{moves[0]}});
        foretell(scene, question.overlay, moves.front());
    }
    question.meaning = [from = piece.square](Square to) { return action::Move{from, to}; };

    question.cards = {moverCard(scene, piece, scene.draft.target)};
    if (!scene.draft.target) {
        question.cards[0].text = scene.styled(hintFor(scene, piece, question.overlay));
        question.cards[0].lines = traitsOf(scene, piece);
        return;
    }
    question.overlay.mark(*scene.draft.target, SquareMark::FoughtFor);
    const Moves& moves = targets.at(*scene.draft.target);
    if (moves.front().promotion)
        offerPromotions(scene, question, moves);
    else
        offerRoutes(scene, question, moves);
}

void offerPieces(const Scene& scene, Question& question) {
    for (const PieceView& piece : scene.view.pieces) {
        // An enemy that has an ability can be looked at, though not moved.
        if (piece.onBoard() && (piece.team == scene.view.turn || scene.match.game().has.abilities))
            question.squares.emplace(piece.square, Draft{.selected = piece.square});
    }
    question.meaning = [](Square square) { return action::Move{square, square}; };
}

Card turnCard(const Scene& scene) {
    const Team team = scene.view.turn;
    const std::string& leader = scene.match.setup().teams[team].leader;
    Card card{Piece{.team = team, .kind = scene.view.teams[team].piecesHome ? Kind::Triangle : Kind::King},
              scene.say(leader.empty() ? Phrase{"To move"} : Phrase{"Leader of %1", {scene.teamName(team)}}),
              leader.empty() ? scene.teamName(team) : leader,
              scene.styled(Phrase{"<b>Tap a piece,</b> then the square that it goes to."})};
    for (const PieceView& piece : scene.view.pieces) {
        if (!piece.onBoard() || piece.team != team) continue;
        if (piece.inCheck)
            card.lines.push_back(scene.line({piece}, Phrase{"%1 is <b>in check</b>", {scene.placeOf(piece)}}));
        if (piece.bound)
            card.lines.push_back(scene.line({piece}, Phrase{"%1 is <b>bound to move</b>", {scene.placeOf(piece)}}));
    }
    return card;
}

// What fills the room below the card.
std::vector<Line> background(const Scene& scene) {
    if (!scene.view.portals.empty()) return portalTallies(scene);
    const std::vector<Line> abilities = abilityCards(scene);
    return abilities.empty() ? latestTurns(scene) : abilities;
}

Question confirmation(const Scene& scene, Question question, const Phrase& text, Answer answer) {
    question.cards = {turnCard(scene)};
    question.cards[0].text = scene.styled(text);
    question.smallAnswers = {scene.cancel()};
    question.primary = std::move(answer);
    return question;
}

void offerPass(const Scene& scene, Question& question) {
    if (scene.listed<action::Pass>().empty() || question.primary) return;
    if (scene.match.game().has.freePass) {
        const Draft passing{.aim = Draft::Aim::Pass};
        question.smallAnswers.push_back(scene.lead("ask pass", Phrase{"Forfeit the turn…"}, "skip", passing));
        return;
    }
    question.cards[0].text = scene.styled(Phrase{"This team has <b>no move,</b> and must pass."});
    question.primary = scene.offer(action::Pass{}, Phrase{"Pass"}, "skip");
}

}  // namespace

Question askMove(const Scene& scene) {
    const std::string team = scene.teamName(scene.view.turn);
    Question question = scene.question(Phrase{"Turn %1", {spell(scene.view.turnNumber)}}, Phrase{"%1 to move", {team}},
                                       Rule{wordsOfGame(scene.match.game().name).moveRule});
    if (std::ranges::any_of(scene.view.pieces, &PieceView::inCheck))
        question.head.aside = scene.styled(Phrase{"<b>Check!</b>"});

    if (scene.draft.aim == Draft::Aim::Pass) {
        question.head.rule = "3.4";
        return confirmation(scene, question, Phrase{"%1 makes no move, and <b>loses this turn.</b>", {team}},
                            scene.offer(action::Pass{}, Phrase{"Forfeit the turn"}, "skip"));
    }
    if (scene.draft.aim == Draft::Aim::Draw) {
        question.head.rule = "C.2";
        return confirmation(scene, question, Phrase{"The game <b>ends now,</b> and neither team wins."},
                            drawAnswer(scene));
    }

    offerPieces(scene, question);
    if (const PieceView* piece = scene.selected()) {
        if (scene.draft.aim == Draft::Aim::None) offerTargets(scene, question, *piece);
        question.overlay.mark(piece->square, SquareMark::Selected);
        question.squares.insert_or_assign(piece->square, Draft{});
        question.smallAnswers.push_back(scene.lead("deselect", Phrase{"Deselect"}, "close", Draft{}));
        if (!scene.draft.target) offerAbilities(scene, question, *piece);
    } else {
        question.cards = {turnCard(scene)};
        drawChain(question.overlay, scene.match.steps()[scene.match.steps().back().undoable].events,
                  Arrow::Stroke::Solid);
        noteStoppedClock(scene, question);
        noteDrawGrounds(scene, question);
        noteVacancy(scene, question);
    }
    if (question.shape == Shape::Cards) question.lines = background(scene);
    offerPass(scene, question);
    return question;
}

Question askPromote(const Scene& scene) {
    const PieceView& pawn = scene.subject();
    Question question = scene.question(Phrase{"Promotion on %1", {spell(pawn.square)}}, Phrase{"What does it become?"},
                                       Rule{wordsOfGame(scene.match.game().name).promotionRule});
    question.shape = Shape::Tiles;
    question.cards = {scene.card(pawn, Phrase{"%1 is promoted", {scene.placeOf(pawn)}})};
    question.overlay.mark(pawn.square, SquareMark::Selected);

    for (const Kind kind : {Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight}) {
        Answer tile = kindTile(scene, action::Promote{kind}, pawn.team, kind);
        if (kind == Kind::Queen && tile.isClosed()) continue;  // 3.6 Never open, so not worth showing.
        const std::string count = spell(scene.match.now().game->board().countStanding(pawn.team, kind));
        tile.note = scene.say(tile.isClosed() ? Phrase{"%1 on the board: not the fewest", {count}}
                                              : Phrase{"%1 on the board", {count}});
        question.choices.push_back(std::move(tile));
    }
    return question;
}

}  // namespace layon::prompts
