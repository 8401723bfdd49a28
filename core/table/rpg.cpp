#include <algorithm>

#include "core/match/bad_move.h"
#include "core/table/chessmen_game.h"
#include "core/table/games.h"

// Section P
namespace layon::table {
namespace {

// P.2
constexpr Health freshHealth(Kind kind) {
    switch (kind) {
    case Kind::King: return {.left = 1, .full = 1, .attack = 5};
    case Kind::Queen: return {.left = 2, .full = 2, .attack = 4};
    case Kind::Bishop: return {.left = 3, .full = 3, .attack = 3};
    case Kind::Knight: return {.left = 4, .full = 4, .attack = 2};
    case Kind::Rook: return {.left = 5, .full = 5, .attack = 1};
    case Kind::Pawn:
    case Kind::Triangle: break;
    }
    return {.left = 1, .full = 1, .attack = 1};
}

// The squares next to a piece on which a team has one of a kind.
SquareSet neighbours(const Board& board, const Piece& piece, Team team, Kind kind) {
    SquareSet squares;
    forEachReached(board, piece.square, {allLines, 1}, [&](Square square) {
        if (const Piece* next = board.at(square); next && next->team == team && next->kind == kind) squares.add(square);
    });
    return squares;
}

bool isBeside(const Board& board, const Piece& piece, Kind teamMate) {
    return !neighbours(board, piece, piece.team, teamMate).isEmpty();
}

// P.5
bool isWatchedByQueen(const Board& board, const Piece& king) {
    bool watched = false;
    forEachReached(board, king.square, reachOf(Kind::Queen), [&](Square square) {
        if (const Piece* piece = board.at(square)) watched |= piece->kind == Kind::Queen && piece->team != king.team;
    });
    return watched;
}

// P.4
bool isFrozen(const Board& board, const Piece& piece) {
    const Piece* king = board.standing(other(piece.team), Kind::King);
    return king && areAdjacent(king->square, piece.square) && !isWatchedByQueen(board, *king);
}

// P.7
bool borrowsLeap(const Board& board, const Piece& piece) {
    return piece.kind != Kind::Knight && isBeside(board, piece, Kind::Knight);
}

class Rpg final : public ChessmenGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<Rpg>(*this); }

    View view() const override {
        View view = ChessmenGame::view();
        for (PieceView& piece : view.pieces) {
            if (!piece.onBoard()) continue;
            piece.health = healthOf(piece);
            piece.frozen = isFrozen(board(), piece);
            piece.leaps = borrowsLeap(board(), piece);
            piece.guarded = isGuarded(piece);
        }
        if (prompt() == Prompt::Shield) view.blow = m_blow;
        if (prompt() == Prompt::Promote) view.subject = board().at(m_destination)->home;
        return view;
    }

    Actions listedActions() const override {
        Actions actions = ChessmenGame::listedActions();
        if (prompt() == Prompt::Promote)
            for (const Kind kind : promotionKinds) actions.emplace_back(action::Promote{kind});
        if (prompt() == Prompt::Shield) {
            for (const Square pawn : shields()) actions.emplace_back(action::Shield{pawn});
            actions.emplace_back(action::Take{});
        }
        return actions;
    }

    // A guarded King cannot be attacked at all, and each pawn beside him is one more life.
    int evaluation() const override {
        int lead = ChessmenGame::evaluation();
        for (const Team team : bothTeams) {
            const Piece& king = *board().standing(team, Kind::King);
            int safety = isGuarded(king) ? 60 : 0;
            for (const Piece& piece : board().pieces())
                if (piece.onBoard() && piece.team != team && piece.kind != Kind::King)
                    safety += 2 * distanceBetween(piece.square, king.square) - 14;
            lead += forward(team) * safety;
        }
        return lead;
    }

protected:
    int worthOf(const Piece& piece) const override {
        const int full = freshHealth(piece.kind).full;
        const int wounds = piece.kind == Kind::Pawn ? 0 : m_wounds[piece.home.index()];
        return ChessmenGame::worthOf(piece) * (3 * full - 2 * wounds) / (3 * full);
    }

    void configure(const Options& options) override {
        m_first = *parse<Team>(options.word(option::first));
        m_rooksGuardRooks = options.isOn(option::rooksGuardRooks);
    }

    // P.1
    Checked setUp(const Position& position) override {
        setTurn(position.turn.value_or(m_first));
        return ChessmenGame::setUp(position);
    }

    SquareSet targetsOf(const Piece& piece) const override {
        SquareSet targets = ChessmenGame::targetsOf(piece);
        if (borrowsLeap(board(), piece))
            for (const Square square : ChessmenGame::targetsOf(asKnight(piece))) targets.add(square);
        return targets;
    }

    Refused whyNot(const Piece& piece, Square to) const override {
        if (isFrozen(board(), piece)) return frozen(piece);
        if (ChessmenGame::targetsOf(asKnight(piece)).contains(to))
            return refuse("Only a piece next to a Knight of its team may leap", Rule{"P.7"});
        return ChessmenGame::whyNot(piece, to);
    }

    Refused whyStuck(const Piece& piece) const override {
        return isFrozen(board(), piece) ? frozen(piece) : ChessmenGame::whyStuck(piece);
    }

    Checked permits(const Piece& piece, Square to) const override {
        if (isFrozen(board(), piece)) return frozen(piece);
        if (const auto castling = castlingOf(piece, to); castling && isFrozen(board(), board()[castling->rook]))
            return refuse("A frozen Rook cannot castle", Rule{"P.10"});
        if (const Piece* victim = victimOf(piece, to); victim && isGuarded(*victim))
            return refuse("The piece on %1 is guarded by a Rook, and cannot be attacked", Rule{"P.8"}, victim->square);
        return {};
    }

    void listActions(const Piece& piece, Actions& actions) const override {
        for (const Square to : targetsOf(piece))
            if (permits(piece, to)) actions.emplace_back(action::Move{piece.square, to});
        if (piece.kind != Kind::Bishop || m_dead.empty()) return;
        for (const Kind kind : {Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn})
            if (const action::Swap swap{piece.square, kind}; checkSwap(swap)) actions.emplace_back(swap);
    }

    Checked check(const Action& action) const override {
        return std::visit(Overloaded{[&](const action::Move& move) { return checkMove(move); },
                                     [&](const action::Swap& swap) { return checkSwap(swap); },
                                     [&](const action::Shield& shield) { return checkShield(shield.pawn); },
                                     [&](const action::Take&) { return onlyAt(Prompt::Shield, Rule{"P.9"}); },
                                     [&](const action::Promote& promote) { return checkPromotion(promote.kind); },
                                     [&](const auto&) { return ChessmenGame::check(action); }},
                          action);
    }

    void apply(const Action& action, Events& events) override {
        std::visit(Overloaded{[&](const action::Move& move) { applyMove(move, events); },
                              [&](const action::Swap& swap) { applySwap(swap, events); },
                              [&](const action::Shield& shield) { applyShield(*board().at(shield.pawn), events); },
                              [&](const action::Take&) { landBlow(events); },
                              [&](const action::Promote& to) { promote(*board().at(m_destination), to.kind, events); },
                              [&](const auto&) { ChessmenGame::apply(action, events); }},
                   action);
    }

    bool hasPass() const override { return true; }

    void describe(Fingerprint& position) const override {
        ChessmenGame::describe(position);
        for (const Piece& piece : board().pieces())
            if (piece.onBoard()) position.add(Fact::Health, piece.square, m_wounds[piece.home.index()]);
    }

private:
    static Piece asKnight(Piece piece) {
        piece.kind = Kind::Knight;
        return piece;
    }

    static Refused frozen(const Piece& piece) {
        return refuse("The piece on %1 is frozen by the enemy King", Rule{"P.4"}, piece.square);
    }

    Health healthOf(const Piece& piece) const {
        Health health = freshHealth(piece.kind);
        health.left -= m_wounds[piece.home.index()];
        return health;
    }

    // P.8
    bool isGuarded(const Piece& piece) const {
        return (piece.kind != Kind::Rook || m_rooksGuardRooks) && isBeside(board(), piece, Kind::Rook);
    }

    Checked checkMove(const action::Move& move) const {
        if (const Result<Piece> piece = moverOf(move); !piece) return refusalOf(piece);
        if (move.promotion) return refuse("A pawn's new kind is chosen once it has arrived", Rule{"P.10"});
        return {};
    }

    // P.3
    void applyMove(const action::Move& move, Events& events) {
        const Who piece = *board().at(move.from);
        noteMove(move.from, move.to);
        m_destination = move.to;
        const Piece* target = victimOf(piece, move.to);
        if (!target) return arrive(piece, events);

        m_blow = Blow{piece.home, target->home, freshHealth(piece.kind).attack};
        events.emplace_back(event::Attacked{piece, *target, m_blow.damage});
        noteProgress();
        if (shields().isEmpty()) return landBlow(events);
        ask(Prompt::Shield);
    }

    void landBlow(Events& events) {
        const Who attacker = board()[m_blow.attacker];
        const Who target = board()[m_blow.target];
        if (const int left = healthOf(target).left - m_blow.damage; left > 0) {
            m_wounds[target.home.index()] += m_blow.damage;
            events.emplace_back(event::Wounded{target, left});
            return;
        }
        kill(target, attacker, events);
        bury(target.home);
        arrive(attacker, events);
        if (target.kind == Kind::King) end(Outcome{attacker.team, Ending::KingKilled}, events);  // P.1
    }

    // P.10
    void arrive(const Who& piece, Events& events) {
        travel(piece, m_destination, events);
        if (piece.kind == Kind::Pawn && promotesOn(m_destination, piece.team)) ask(Prompt::Promote);
    }

    Checked checkPromotion(Kind kind) const {
        if (Checked open = onlyAt(Prompt::Promote, Rule{"P.10"}); !open) return open;
        if (std::ranges::find(promotionKinds, kind) == promotionKinds.end())
            return refuse("A pawn becomes a Queen, a Rook, a Bishop or a Knight", Rule{"P.10"});
        return {};
    }

    // P.9
    SquareSet shields() const {
        const Piece& target = board()[m_blow.target];
        return neighbours(board(), target, target.team, Kind::Pawn);
    }

    Checked checkShield(Square pawn) const {
        if (Checked open = onlyAt(Prompt::Shield, Rule{"P.9"}); !open) return open;
        if (!shields().contains(pawn))
            return refuse("Only a pawn next to the attacked piece, and of its team, can shield it", Rule{"P.9"});
        return {};
    }

    void applyShield(const Who& pawn, Events& events) {
        events.emplace_back(event::Shielded{pawn, board()[m_blow.target]});
        kill(pawn, board()[m_blow.attacker], events);
        bury(pawn.home);
    }

    // P.6 The dead come back at full health.
    void bury(Home piece) {
        m_dead.push_back(piece);
        m_wounds[piece.index()] = 0;
    }

    std::vector<Home>::const_iterator firstDead(Kind kind) const {
        return std::ranges::find_if(
            m_dead, [&](Home dead) { return board()[dead].team == turn() && board()[dead].kind == kind; });
    }

    Checked checkSwap(const action::Swap& swap) const {
        const Rule rule{"P.6"};
        const Result<Piece> bishop = ownPiece(swap.bishop, rule);
        if (!bishop) return refusalOf(bishop);
        if (bishop->kind != Kind::Bishop) return refuse("Only a Bishop swaps with the dead", rule);
        if (firstDead(swap.kind) == m_dead.end()) return refuse("This team has no dead piece of that kind", rule);
        if (swap.kind == Kind::Pawn && promotesOn(swap.bishop, turn()))
            return refuse("No pawn returns on its far rank", rule);
        return {};
    }

    void applySwap(const action::Swap& swap, Events& events) {
        const Who bishop = *board().at(swap.bishop);
        const Home newcomer = *firstDead(swap.kind);
        events.emplace_back(event::Swapped{bishop, board()[newcomer]});
        std::erase(m_dead, newcomer);
        changeBoard().takeOff(bishop.home, Status::Killed);
        bury(bishop.home);
        relocate(newcomer, swap.bishop);
        noteMove(swap.bishop, swap.bishop);
    }

    Team m_first = Team::White;
    bool m_rooksGuardRooks = true;
    std::array<std::uint8_t, Square::count> m_wounds{};  // By home.
    std::vector<Home> m_dead;                            // In the order that they died.

    // The move that is being resolved.
    Square m_destination;
    Blow m_blow;
};

}  // namespace

GameInfo rpg() {
    GameInfo info = infoFor<Rpg>("rpg", chessArray,
                                 {{.name = option::first,
                                   .standard = "white",
                                   .rule = "P.1",
                                   .words = {"white", "black"},
                                   .beforePlayOnly = true},
                                  {option::rooksGuardRooks, "on", "P.8", {"on", "off"}}});
    info.has.abilities = true;
    info.freshHealth = freshHealth;
    return info;
}

}  // namespace layon::table
