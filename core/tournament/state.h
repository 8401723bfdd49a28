#pragma once

#include "core/tournament/draw.h"
#include "core/tournament/ruling.h"

// How a tournament stands. It is worked out afresh from the plan, the matches and the rulings.
namespace layon::tournament {

struct Pairing {
    Fixture fixture;
    std::array<std::optional<Seed>, 2> entrants;  // In the order of its sources.
    bool isSwapped = false;                       // The second of them is White.
    bool isNeeded = true;                         // A second final is not, until the unbeaten lose the first.

    std::optional<Scorecard> result;
    std::vector<Scorecard> claims;  // Every result that stands for it, by id.
    bool isDisputed = false;        // The organiser has to choose one. If they agree on the winner, play can go on.
    std::string matchInPlay;
    bool wasDrawn = false;      // Where there must be a winner, so it is to be played again.
    bool wasUnsettled = false;  // It has a result between other entrants.

    std::size_t sourceOf(Team side) const { return (side == Team::White) == isSwapped ? 1 : 0; }
    std::optional<Seed> side(Team team) const { return entrants[sourceOf(team)]; }
    bool isKnown() const { return entrants[0] && entrants[1]; }
    bool isOpen() const { return isNeeded && !result && !isDisputed; }
    bool has(Seed seed) const { return entrants[0] == seed || entrants[1] == seed; }
};

struct Standing {
    Seed entrant = 0;
    int place = 1;  // In a bracket those who go out together share one, and so do all who are still in.
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int combats = 0;
    int kings = 0;
    bool hasPaperResult = false;  // So its combats and Kings are not all known.
    bool isOut = false;
    bool hasWithdrawn = false;
    std::optional<TieBreak> decidedBy;  // If it is level with another on points.

    int halfPoints() const { return 2 * wins + draws; }
};

struct State {
    std::vector<Pairing> pairings;
    std::vector<Standing> standings;  // Best first.
    std::optional<Seed> champion;
};

State stateOf(const Tournament& tournament);

// Those that have been neither undone nor overruled, the earliest first. An undo is not among them.
std::vector<const Ruling*> standingRulings(const Tournament& tournament);

}  // namespace layon::tournament
