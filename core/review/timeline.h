#pragma once

#include <cstddef>
#include <vector>

#include "core/match/match.h"

namespace layon::review {

enum class Weight : std::uint8_t {
    Routine,
    Notable,       // A combat is decided, or a piece taken.
    TurningPoint,  // A King falls, a Rogue, a ransom, a mass release, and the like.
};

// A step's place in the timeline. Its words are in headline.h, so that only those in sight need be made.
struct Happening {
    std::size_t step = 0;
    int turnNumber = 0;  // The turn in which it was recorded; 0 before the first.
    Weight weight = Weight::Routine;
    bool isNote = false;
    bool isCorrection = false;  // An undo, or the marshal's change to the board, the options or a clock.
    bool isRuling = false;      // A forfeit, a change of fighter, or an end that the marshal called.
    bool isUndone = false;
};

// Every step but the annotations, from the start. Undone steps, and the undos themselves, are there only if they are
// asked for.
std::vector<Happening> timeline(const Match& match, bool withUndone);

// The latest step up to this one that changed the match and stands: a note may have been made at a moment since undone.
std::size_t standingStep(const Match& match, std::size_t step);

struct ChartPoint {
    std::size_t step = 0;  // The last of the turn that stands.
    ByTeam<int> standing;
};

// Each team's pieces standing at the end of each turn. Point 0 is before the first.
std::vector<ChartPoint> chart(const Match& match);

// The extent of a chart's two axes, which begin at 0, and how far apart their labels are.
struct ChartScale {
    int turns = 1;
    int turnsApart = 1;
    int most = 4;
    int countsApart = 1;
};
ChartScale scaleOf(const std::vector<ChartPoint>& points);

}  // namespace layon::review
