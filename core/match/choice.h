#pragma once

#include <cstdint>
#include <vector>

#include "core/match/action.h"

// What a game tells the engine, which knows no rule. A score is in hundredths of a pawn.
namespace layon {

// Who answers a prompt.
struct Decider {
    enum class Is : std::uint8_t { Team, Chance, Marshal };

    Is is = Is::Team;
    Team team = Team::White;
    std::optional<BySide<Home>> fighters;  // Of the round that chance decides.

    bool isTeam(Team which) const { return is == Is::Team && team == which; }
};

// A listed action that bears on who wins. Marks, forfeits and bargains are left out.
struct Choice {
    static constexpr int strike = 10'000;

    Action action;
    // For a team, how good it looks at a glance: `strike` or more if it attacks or promotes. For chance, its weight.
    int promise = 0;

    bool strikes() const { return promise >= strike; }
};

using Choices = std::vector<Choice>;

struct Outlook {
    std::uint64_t position = 0;  // Equal for two moments from which play is the same; 0 if that is not known.
    bool isLevel = false;        // It has stood before, or a draw could be declared (C.2).
    bool isPressed = false;      // The team cannot leave things as they are, as in check.
};

}  // namespace layon
