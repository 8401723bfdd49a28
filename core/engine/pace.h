#pragma once

#include <array>

#include "core/engine/dice.h"
#include "core/match/match.h"

namespace layon::engine {

// The parts of a match that take time.
enum class Stage : std::uint8_t { Move, Clearing, Round, Return, Question };
inline constexpr std::size_t stageCount = 5;

Stage stageOf(Prompt prompt);

// How long each stage takes, on average.
struct Pace {
    struct Part {
        double seconds = 0;
        int seen = 0;  // How many of this match's own it rests on.
    };

    std::array<Part, stageCount> parts;

    const Part& operator[](Stage stage) const { return parts[static_cast<std::size_t>(stage)]; }
    // One stage's time, which varies as a real one does.
    Millis draw(Stage stage, Dice& dice) const;
};

// The default, moved towards what the match has taken so far, for play under these options. Holds are not counted.
Pace paceOf(const Match& match, const Options& options);

}  // namespace layon::engine
