#pragma once

#include <functional>
#include <optional>

#include "core/engine/odds.h"

// Looks ahead in any game, through the Game interface alone (docs/engine.md).
namespace layon::engine {

inline constexpr int highestLevel = 5;

// The same effort in the same position gives the same answer.
struct Effort {
    std::size_t nodes = 0;  // The most actions that it tries.
    int blur = 0;           // It misjudges each of its own choices by up to this much.
    std::uint64_t seed = 0;
    Odds odds;
    std::function<bool()> isStopped;
};

Effort effortAt(int level, std::uint64_t seed);

struct Finding {
    std::optional<Action> best;  // If a team decides.
    int lead = 0;                // White's.
    int depth = 0;               // In turns.
    std::size_t nodes = 0;
};

Finding search(const Game& game, const Effort& effort);

// When it stands worse, or the game has long been even.
bool acceptsDraw(const Game& game, Team team);

}  // namespace layon::engine
