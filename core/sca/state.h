#pragma once

#include <array>
#include <bitset>
#include <initializer_list>
#include <optional>
#include <vector>

#include "core/board/geometry.h"
#include "core/match/event.h"
#include "core/match/view.h"

// Each section of the rules gives its actions a `check`, which decides and changes nothing, and an `apply`.
// A prompt lists an action by the same check, so the two cannot disagree.
namespace layon::sca {

enum class Victory : std::uint8_t { LastKing, LoneKing, FirstKing };

struct HouseRules {
    Victory victory = Victory::LastKing;
    bool castling = true;
    bool enPassant = true;
    bool bishopFightsThirdRound = false;
    bool rogueFightsKingOnce = false;
    int substitutions = 3;
    int ransoms = 3;
};

// What a team has besides its pieces.
struct Camp {
    Square throne;
    std::bitset<Square::count> homeSquares;
    std::optional<Home> gambit;
    std::optional<Home> successor;
    int substitutions = 0;
    int ransoms = 0;
    bool offerStands = false;
};

struct Prisoner {
    Home piece;
    Home rook;
};

struct State {
    HouseRules rules;
    Board board;
    ByTeam<Camp> camps;
    std::vector<Prisoner> prisoners;  // In the order taken.
    std::optional<Team> gambitWinner;
    Team nearTeam = Team::White;

    Team turn = Team::White;
    int turnNumber = 0;
    bool turnIsNew = true;
    bool turnIsSpent = false;
    std::optional<EnPassant> enPassant;
    std::optional<LastMove> lastMove;

    // From the start of a combat until `resume`.
    std::optional<Combat> combat;
    std::array<Mark, Square::count> marks{};  // By home.
    std::bitset<Square::count> declaredRogue;
    std::vector<Home> rogues;  // Those yet to finish, in the order declared.

    // The agenda of 10.2.
    std::vector<Home> fallenKings;
    std::vector<Home> returning;
    std::optional<Route> route;

    // None only between an answer and the order of events finding the next question.
    std::optional<Prompt> prompt;
    std::optional<Home> subject;
    std::optional<Outcome> outcome;

    void ask(Prompt question, std::optional<Home> about = std::nullopt);
    void answered();
    void finish(Team winner, Ending ending, Events& events);

    Mark& markOf(const Piece& piece) { return marks[piece.home.index()]; }
    Mark markOf(const Piece& piece) const { return marks[piece.home.index()]; }
    const Piece& combatant(Side side) const { return board[combat->fighters[side]]; }
    BySide<Who> combatants() const { return {{combatant(Side::Attacker), combatant(Side::Defender)}}; }
    bool isCombatant(const Piece& piece) const;
    bool isRogue(const Piece& piece) const;
    std::vector<Home> prisonersOf(Home rook) const;
};

Checked onlyAt(const State& state, std::initializer_list<Prompt> prompts, Rule rule);

// The piece on `square`, if the match is at one of these prompts.
Result<Piece> pieceAt(const State& state, std::initializer_list<Prompt> prompts, Square square, Rule rule);

}  // namespace layon::sca
