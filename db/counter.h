#pragma once

#include <optional>

#include "core/review/tally.h"
#include "core/tournament/ruling.h"
#include "db/figures.h"

// What the archive keeps of each match's figures, and how they are read back.
namespace layon::db {

Counter usualCounter();

// With `sinceOriginal`, only what a match that was played on has added. None for someone who neither fought nor led.
std::optional<review::Tally> tallyOf(const CountedMatch& match, const std::string& personId, bool sinceOriginal);

// The id of the match that it was played on from; else empty.
std::string originalOf(const CountedMatch& match);

// None unless it was played for that tournament.
std::optional<tournament::Scorecard> claimOf(const CountedMatch& match, const std::string& tournamentId);

}  // namespace layon::db
