#include "core/table/check_game.h"

#include <algorithm>

namespace layon::table {
namespace {

const Piece* firstAlong(const Board& board, Square from, Direction direction) {
    for (int file = from.file(), rank = from.rank();;) {
        file += direction.files;
        rank += direction.ranks;
        if (((file | rank) & ~7) != 0) return nullptr;  // Past an edge.
        if (const Piece* piece = board.at({file, rank})) return piece;
    }
}

}  // namespace

View CheckGame::view() const {
    View view = ChessmenGame::view();
    if (isInCheck(turn())) view[royal(turn())->home].inCheck = true;
    return view;
}

// An option can take away a team's last move.
void CheckGame::adopt(const Options& options, Events& events) {
    ChessmenGame::adopt(options, events);
    if (prompt() != Prompt::Move) return;
    if (const auto outcome = mateOrStalemate()) end(*outcome, events);
}

Outlook CheckGame::outlook() const {
    Outlook outlook = ChessmenGame::outlook();
    outlook.isPressed = m_inCheck;
    return outlook;
}

action::Move CheckGame::bestMove(const Piece& piece, Square to) const {
    if (promotes(piece, to))
        for (const Kind kind : {Kind::Queen, Kind::Knight, Kind::Rook})
            if (checkPromotion(kind)) return {piece.square, to, std::nullopt, kind};
    return {piece.square, to};
}

Checked CheckGame::setUp(const Position& position) {
    if (Checked fit = ChessmenGame::setUp(position); !fit) return fit;
    if (isInCheck(other(turn()))) return refuse("The team that is not to move cannot start in check");
    return {};
}

// Looks outward from the square, since every way of attacking but the pawn's is the same in reverse.
bool CheckGame::isAttacked(Square square, Team by) const {
    return isAttackedFromNearby(square, by) || std::ranges::any_of(allLines, [&](Direction direction) {
               const Piece* piece = firstAlong(board(), square, direction);
               return piece && piece->team == by && attacksAlong(*piece, direction, square);
           });
}

bool CheckGame::isAttackedFromNearby(Square square, Team by) const {
    const auto stands = [&](Kind kind, Direction away) {
        const auto from = square.step(away);
        const Piece* piece = from ? board().at(*from) : nullptr;
        return piece && piece->team == by && piece->kind == kind;
    };
    for (const Direction capture : gait(by).captures)
        if (stands(Kind::Pawn, {-capture.files, -capture.ranks})) return true;
    return std::ranges::any_of(knightLeaps, [&](Direction leap) { return stands(Kind::Knight, leap); });
}

bool CheckGame::attacksAlong(const Piece& piece, Direction line, Square square) const {
    const Reach its = reach(piece);
    return distanceBetween(square, piece.square) <= its.distance &&
           std::ranges::find(its.directions, line) != its.directions.end() && !isHarmless(piece);
}

// One look along each line finds both a check and a screen.
void CheckGame::lookRoundRoyal() {
    const Piece* piece = royal(turn());
    m_royal = piece ? std::optional{piece->square} : std::nullopt;
    m_screens = {};
    m_inCheck = piece && isAttackedFromNearby(piece->square, other(turn()));
    if (!piece) return;
    for (const Direction direction : allLines) {
        const Piece* near = firstAlong(board(), piece->square, direction);
        if (!near) continue;
        if (near->team != piece->team) {
            m_inCheck = m_inCheck || attacksAlong(*near, direction, piece->square);
            continue;
        }
        const Piece* far = firstAlong(board(), near->square, direction);
        if (far && far->team != piece->team && attacksAlong(*far, direction, piece->square))
            m_screens.add(near->square);
    }
}

bool CheckGame::isInCheck(Team team) const {
    const Piece* piece = royal(team);
    return piece && isAttacked(piece->square, other(team));
}

Checked CheckGame::checkSafety(const Action& action) const {
    if (!m_royal) return {};
    const std::unique_ptr<Game> copy = clone();
    auto& after = static_cast<CheckGame&>(*copy);
    Events unheard;
    after.apply(action, unheard);
    if (!after.isInCheck(turn())) return {};
    if (m_inCheck) return refuse("This team is in check, and that does not get it out", checkRule());
    return refuse("That would put this team in check", checkRule());
}

// Most moves cannot, and are spared the trial.
bool CheckGame::couldExposeRoyal(const Piece& piece, Square to) const {
    if (m_inCheck || piece.square == m_royal || m_screens.contains(piece.square) || hasAftermath(to)) return true;
    const Piece* victim = victimOf(piece, to);
    return victim && victim->square != to;
}

Checked CheckGame::permits(const Piece& piece, Square to) const {
    if (!couldExposeRoyal(piece, to)) return {};
    if (const auto castling = castlingOf(piece, to)) {
        if (m_inCheck) return refuse("A King cannot castle out of check", Rule{"C.1"});
        if (isAttacked(castling->rookTo, other(piece.team)))
            return refuse("A King cannot castle across %1, which is attacked", Rule{"C.1"}, castling->rookTo);
    }
    if (!promotes(piece, to)) return checkSafety(action::Move{piece.square, to});

    Checked safe;
    for (const Kind kind : promotionKinds) {
        if (!checkPromotion(kind)) continue;
        safe = checkSafety(action::Move{piece.square, to, std::nullopt, kind});
        if (safe) break;
    }
    return safe;
}

// R.6 A convert may change back as what it has just become, so each kind is judged by itself.
Checked CheckGame::checkPromotedMove(const Piece& pawn, const action::Move& move) const {
    if (Checked fit = checkPromotion(*move.promotion); !fit) return fit;
    return move.stood || !couldExposeRoyal(pawn, move.to) ? Checked{} : checkSafety(move);
}

bool CheckGame::promotes(const Piece& piece, Square to) const {
    return piece.kind == Kind::Pawn && promotesOn(to, piece.team);
}

Checked CheckGame::checkPromotion(Kind kind) const {
    if (std::ranges::find(promotionKinds, kind) == promotionKinds.end())
        return refuse("A pawn becomes a Queen, a Rook, a Bishop or a Knight", Rule{"C.1"});
    return {};
}

void CheckGame::listActions(const Piece& piece, Actions& actions) const {
    for (const Square to : targetsOf(piece)) {
        if (!permits(piece, to)) continue;
        if (!promotes(piece, to))
            actions.emplace_back(action::Move{piece.square, to});
        else
            for (const Kind kind : promotionKinds)
                if (const action::Move move{piece.square, to, std::nullopt, kind}; checkPromotedMove(piece, move))
                    actions.emplace_back(move);
    }
}

Checked CheckGame::check(const Action& action) const {
    if (const auto* move = std::get_if<action::Move>(&action)) return checkMove(*move);
    if (std::holds_alternative<action::Promote>(action))
        return refuse("In this game the pawn's move names what it becomes", Rule{"C.1"});
    return ChessmenGame::check(action);
}

Checked CheckGame::checkMove(const action::Move& move) const {
    const Result<Piece> piece = moverOf(move);
    if (!piece) return refusalOf(piece);
    if (promotes(*piece, move.to)) {
        if (!move.promotion) return refuse("The move must name what the pawn becomes on %1", Rule{"C.1"}, move.to);
        return checkPromotedMove(*piece, move);
    }
    if (move.promotion) return refuse("Only a pawn that moves onto a promotion square is promoted", Rule{"C.1"});
    return {};
}

void CheckGame::apply(const Action& action, Events& events) {
    const auto& move = std::get<action::Move>(action);
    const Who piece = *board().at(move.from);
    noteMove(move.from, move.to);
    if (const Piece* victim = victimOf(piece, move.to)) kill(*victim, piece, events);
    travel(piece, move.to, events);
    if (move.promotion) promote(board()[piece.home], *move.promotion, events);
}

std::optional<Outcome> CheckGame::judge(Events& events) {
    ChessmenGame::judge(events);
    lookRoundRoyal();
    std::optional<Outcome> outcome = mateOrStalemate();
    if (m_inCheck && !outcome) events.emplace_back(event::Checked{turn()});
    return outcome;
}

// C.2
std::optional<Outcome> CheckGame::mateOrStalemate() const {
    // Nearly always a plain move is found at once, and the actions need not be listed.
    const auto canMove = [&](const Piece& piece) {
        if (piece.team != turn() || !piece.onBoard()) return false;
        for (const Square to : targetsOf(piece))
            if (!promotes(piece, to) && permits(piece, to)) return true;
        return false;
    };
    if (m_inCheck && canMove(*board().at(*m_royal))) return std::nullopt;
    for (const Piece& piece : board().pieces())
        if (piece.square != m_royal && canMove(piece)) return std::nullopt;
    if (canAct()) return std::nullopt;
    return m_inCheck ? Outcome{other(turn()), Ending::Checkmate} : Outcome{std::nullopt, Ending::Stalemate};
}

// C.2 Besides the Kings there is one Knight, or only Bishops that all keep to one colour.
bool CheckGame::lacksMaterial() const {
    int knights = 0;
    std::array<int, 2> bishopsOn{};
    for (const Piece& piece : board().pieces()) {
        if (!piece.onBoard() || piece.kind == Kind::King) continue;
        if (piece.kind == Kind::Knight)
            ++knights;
        else if (piece.kind == Kind::Bishop)
            ++bishopsOn[static_cast<std::size_t>(piece.square.file() + piece.square.rank()) % 2];
        else
            return false;
    }
    if (knights > 0) return knights + bishopsOn[0] + bishopsOn[1] == 1;
    return bishopsOn[0] == 0 || bishopsOn[1] == 0;
}

}  // namespace layon::table
