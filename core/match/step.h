#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/match/clocks.h"
#include "core/match/game.h"
#include "core/match/lineup.h"

namespace layon {

// The match at one moment. Moments share what did not change, so undo and review look one up and compute nothing.
struct Moment {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const Lineup> lineup;
    std::shared_ptr<const Options> options;
    std::shared_ptr<const Outcome> declared;  // By `end`.
    Clocks clocks;
    Millis at{};
    std::optional<Millis> heldSince;
    bool adjourned = false;

    Prompt prompt() const { return declared ? Prompt::Over : game->prompt(); }
    View view() const;
    Actions listedActions() const;

    // The same moment, with the clocks run on to `now`.
    Moment later(Millis now) const;
    std::optional<ClockReading> clock(Millis now) const;
    std::optional<ClockReading> clock() const { return clock(at); }

    // C.4 Whose own time is running, if anyone's is, and what a team has left of it.
    std::optional<Team> spender() const;
    std::optional<ClockReading> ownClock(Team team, Millis now) const;
};

// An entry and what came of it. Step 0 is the start of the match: its entry means nothing.
struct Step {
    Entry entry;
    Events events;
    Moment after;

    std::size_t tap = 0;       // The first step that the same tap recorded.
    int played = 0;            // How many actions there have been by now, notes aside.
    std::size_t undoneBy = 0;  // The `undo` that took it back; 0 while it stands.
    std::size_t undoable = 0;  // What an `undo` would take back next; 0 for nothing.
    std::size_t redoable = 0;  // The latest `undo` whose action can be recorded again; 0 for none.

    std::vector<std::size_t> takesBack;  // For an `undo` or an `amend`, latest first.
    // For `played`: earlier steps, each with the line-up that it is to have, or once that is in force, that it had.
    std::vector<std::pair<std::size_t, std::shared_ptr<const Lineup>>> recast;
    std::size_t reworked = 0;  // How many steps those two lines have gone over, in all.

    bool stands() const { return undoneBy == 0; }
};

}  // namespace layon
