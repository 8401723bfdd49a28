#pragma once

#include <map>
#include <optional>

#include "core/match/match.h"
#include "db/sql/connection.h"

// Time cannot go back, so play that is merged in after a later note is journalled with that note's time. Its own time
// is kept beside the journal, and is the one that later merges compare.
namespace layon::db {

// By step, only where it may differ from the journal's. None means no later than the journal's.
using OwnTimes = std::map<std::size_t, std::optional<Millis>>;

OwnTimes ownTimesAt(Connection& sql, Num match);
void keepOwnTimes(Connection& sql, Num match, const OwnTimes& times);

// A record does not say, so any play at the very time of a note before it may be such.
OwnTimes ownTimesOfRecord(const Match& match);

std::optional<Millis> ownTimeOf(const Match& match, const OwnTimes& times, std::size_t step);

}  // namespace layon::db
