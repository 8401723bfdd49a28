#pragma once

#include <optional>
#include <vector>

#include "core/board/board.h"
#include "core/match/terms.h"
#include "core/text/phrase.h"

// All that a screen may draw of one moment, for any game. What a game does not use stays empty.
namespace layon {

struct Health {
    int left = 0;
    int full = 0;
    int attack = 0;
};

struct PieceView : Piece {
    std::optional<Home> heldBy;
    std::vector<Home> prisoners;  // In the order taken.
    bool gambit = false;
    ByTeam<bool> successorOf;
    Mark mark = Mark::Staying;
    bool rogue = false;

    bool inCheck = false;
    bool bound = false;    // T.4
    bool barrier = false;  // R.2
    int convertTurns = 0;  // R.4
    std::optional<Health> health;
    bool frozen = false;   // P.4
    bool leaps = false;    // P.7
    bool guarded = false;  // P.8
};

struct Combat {
    CombatKind kind = CombatKind::Position;
    BySide<Home> fighters;
    std::optional<Square> square;  // What a winning attacker takes.
    BySide<int> wins;
    BySide<int> needs;
    BySide<Fate> fates;  // Of each, should it lose.
    int rounds = 0;      // Fought so far, double kills included.
    std::optional<Side> lastRoundWinner;
    std::optional<Side> winner;  // Once it is decided.
};

struct Count {
    int used = 0;
    int limit = 0;
};

struct Heir {
    Home piece;
    Claim claim = Claim::Successor;
};

struct TeamView {
    int standing = 0;
    std::optional<Home> gambit;
    std::optional<Home> successor;
    std::optional<Heir> heir;  // Who would be crowned as things stand; none if the herald would proclaim.
    std::optional<Count> substitutions;
    std::optional<Count> ransoms;  // For this team's own Queen.
    bool ransomOffered = false;
    Square throne;

    std::optional<Count> piecesHome;    // G.3
    std::optional<Count> turnsToLeave;  // G.4, while a piece has yet to leave.
    Direction pawnDirection;
    std::vector<Square> promotionSquares;  // Listed only where they are not the far rank (K.4).
};

// A Knight on its way (section 7).
struct Route {
    Home knight;
    Square from;
    std::array<Square, 2> through;
    Square to;
    std::size_t passed = 0;  // How many of `through` are behind it.
};

struct Traveller {
    Team team = Team::White;
    Kind kind = Kind::Pawn;
    friend bool operator==(Traveller, Traveller) = default;
};

struct Portals {
    static constexpr std::size_t fullTally = 4;
    PortalPair pair = PortalPair::Red;
    std::vector<Square> squares;  // Fewer than two while it is being laid; none once it has closed.
    std::vector<Traveller> tally;
};

// An attack that waits at `shield` (P.9).
struct Blow {
    Home attacker;
    Home target;
    int damage = 0;
};

// C.2 Pointed out to the marshal, who may declare a draw.
enum class DrawGround : std::uint8_t { Repetition, FiftyMoves, InsufficientMaterial };
Phrase inWords(DrawGround ground);

struct LastMove {
    Square from;
    Square to;
};

struct View {
    Prompt prompt = Prompt::Move;
    Team turn = Team::White;
    int turnNumber = 0;  // Each team's turn counts; 0 before the first.
    std::optional<Outcome> outcome;
    std::vector<PieceView> pieces;
    ByTeam<TeamView> teams;
    std::optional<LastMove> lastMove;
    bool crownsPass = false;  // A fallen King is followed by another (9.8).

    // Whom the prompt asks about. `release`: the Rook; `mercy`: the winner; `promote`: the pawn; `rogue`: the Rogue;
    // `passage`: the occupant; `proclaim`: the fallen King; `throne`: the new King; `square`: who is returning.
    std::optional<Home> subject;

    std::optional<Combat> combat;  // From its start until play resumes, or the opening is chosen.
    std::optional<Team> gambitWinner;
    Team nearTeam = Team::White;  // 2.3
    std::optional<Route> route;

    std::vector<Portals> portals;
    std::optional<Blow> blow;
    std::vector<DrawGround> drawGrounds;

    const PieceView* at(Square square) const;
    const PieceView& operator[](Home home) const;
    PieceView& operator[](Home home);
};

// The pieces and how many stand, for a game to add the rest.
View viewOf(const Board& board);

}  // namespace layon
