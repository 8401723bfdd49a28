#pragma once

#include <optional>

#include "core/match/options.h"
#include "core/match/terms.h"

namespace layon {

struct ClockReading {
    Millis remaining{};  // Negative in overtime.
    Millis length{};
    bool held = false;     // It stands still, for either reason.
    bool stopped = false;  // 8.6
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

    // 8.6 A new turn's clock runs again.
    void stopMove(bool stops) { m_move.isStopped = stops; }

    std::optional<ClockReading> read(Prompt prompt, const Options& options) const;

    // C.4 The chess clock. Each team's own time runs while it is to decide.
    void spend(Team team, Millis time) { m_spent[team] += time; }
    void endTurn(Team team) { ++m_turns[team]; }
    std::optional<ClockReading> readOwn(Team team, const Options& options) const;

    // How long the leader has had this turn, whether or not there is a move clock.
    Millis usedOnMove() const { return m_move.used; }

private:
    struct Timer {
        Millis used{};
        Millis added{};
        bool isStopped = false;
    };
    Timer& timerAt(Prompt prompt) { return prompt == Prompt::Move ? m_move : m_field; }

    Timer m_move;
    Timer m_field;
    int m_turnTimed = 0;
    ByTeam<Millis> m_spent;
    ByTeam<int> m_turns;
};

}  // namespace layon
