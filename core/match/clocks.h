#pragma once

#include <optional>

#include "core/match/options.h"
#include "core/match/terms.h"

namespace layon {

struct ClockReading {
    Millis remaining{};  // Negative in overtime.
    Millis length{};
    bool held = false;
    friend bool operator==(ClockReading, ClockReading) = default;
};

// The time used on the move clock (3.4) and on the clearing or return clock (4.2, 4.7).
class Clocks {
public:
    void run(Millis time);

    // Starts whichever clock begins when the match comes from one prompt to the next.
    void reach(std::optional<Prompt> from, Prompt to, int turnNumber);

    // 12.3
    void extend(Prompt prompt, Millis time);
    void restart(Prompt prompt);

    std::optional<ClockReading> read(Prompt prompt, const Options& options) const;

    // How long the leader has had this turn, whether or not there is a move clock.
    Millis usedOnMove() const { return m_move.used; }

private:
    struct Timer {
        Millis used{};
        Millis added{};
    };
    Timer& timerAt(Prompt prompt) { return prompt == Prompt::Move ? m_move : m_field; }

    Timer m_move;
    Timer m_field;
    int m_turnTimed = 0;
};

}  // namespace layon
