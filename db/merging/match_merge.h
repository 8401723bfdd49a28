#pragma once

#include "db/merge.h"
#include "db/merging/own_times.h"

namespace layon::db {

Merged mergeMatch(Connection& sql, const Match& incoming, const OwnTimes& times);

}  // namespace layon::db
