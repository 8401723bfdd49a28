#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "db/merging/own_times.h"

// Two records of one match must agree in their play. Notes, and names assigned once it is over, are no part of that.
namespace layon::db {

struct Agreement {
    std::vector<std::size_t> furtherPlay;  // Their steps.
    OwnTimes learnt;                       // Of our steps, where only they know it.

    // The steps of the late assignments, if both end in the same play.
    std::vector<std::size_t> ourAssignments;
    std::vector<std::size_t> theirAssignments;
};

// None unless one's play is the other's, or the start of it.
std::optional<Agreement> compare(const Match& ours, const OwnTimes& ourTimes, const Match& theirs,
                                 const OwnTimes& theirTimes);

struct PlacedNote {
    std::size_t step = 0;
    std::pair<std::size_t, Millis> place;  // After how much play, and when.
    action::Note note;
};

std::vector<PlacedNote> notesOf(const Match& match);

}  // namespace layon::db
