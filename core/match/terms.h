#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/board/piece.h"

// The rulebook's small words, which actions, events and views share.
namespace layon {

using Millis = std::chrono::milliseconds;

enum class Prompt : std::uint8_t {
    Gambit,
    Opening,
    Move,
    Passage,
    Clear,
    Fight,
    Release,
    Mercy,
    Promote,
    Rogue,
    Return,
    Proclaim,
    Throne,
    Square,
    Portal,
    Shield,
    Over
};
constexpr auto spellings(Prompt) {
    return std::array{"gambit", "opening", "move",     "passage", "clear",  "fight",  "release", "mercy", "promote",
                      "rogue",  "return",  "proclaim", "throne",  "square", "portal", "shield",  "over"};
}

enum class Side : std::uint8_t { Attacker, Defender };
constexpr auto spellings(Side) { return std::array{"attacker", "defender"}; }
inline constexpr std::array bothSides{Side::Attacker, Side::Defender};
constexpr Side other(Side side) { return side == Side::Attacker ? Side::Defender : Side::Attacker; }

template <typename T>
using BySide = Both<Side, T>;

enum class CombatKind : std::uint8_t { Gambit, Position, Passage, Rogue, Final };
constexpr auto spellings(CombatKind) { return std::array{"gambit", "position", "passage", "rogue", "final"}; }

// What losing a combat does to a piece (4.5).
enum class Fate : std::uint8_t { Unharmed, Killed, Captured, Imprisoned, FreesOnePrisoner, AtWinnersMercy };

enum class FieldEnd : std::uint8_t { Near, Far };
constexpr auto spellings(FieldEnd) { return std::array{"near", "far"}; }

enum class PassageAnswer : std::uint8_t { Granted, Challenge, Ruse, Fight, Barred };
constexpr auto spellings(PassageAnswer) { return std::array{"granted", "challenge", "ruse", "fight", "barred"}; }

enum class RansomStep : std::uint8_t { Offered, Withdrawn, Paid };
constexpr auto spellings(RansomStep) { return std::array{"offered", "withdrawn", "paid"}; }

// By what right a piece is crowned (9.3, 9.4).
enum class Claim : std::uint8_t { Successor, Gambit, Queen, Proclaimed };

// A bystander's mark (4.2, 6.1, 6.2).
enum class Mark : std::uint8_t { Staying, Cleared, Interfering, Survived };

enum class PortalPair : std::uint8_t { Red, Green, Blue };

enum class Ending : std::uint8_t {
    Declared,     // 11.4
    FinalCombat,  // 9.7
    NoHeir,       // 9.8, and its two shorter matches:
    LoneKing,
    FirstKing,
    Checkmate,
    Stalemate,
    TwoPasses,
    AllHome,     // G.3
    NeverLeft,   // G.4
    KingKilled,  // P.1
};

struct Outcome {
    std::optional<Team> winner;  // None in a draw.
    Ending ending = Ending::Declared;
    std::string reason;        // The marshal's words, if declared.
    bool bothForfeit = false;  // There is no winner, and it counts as a loss for each.
    friend bool operator==(const Outcome&, const Outcome&) = default;
};

// "white", "black" or "draw".
inline std::string spell(const Outcome& outcome) { return outcome.winner ? spell(*outcome.winner) : "draw"; }

// One callable out of several, for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace layon
