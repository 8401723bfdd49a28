#pragma once

#include <vector>

#include "app/reports/document.h"
#include "db/occasions.h"

namespace layon::reports {

// For a flat battery: the introductions, how to say each name, the stock calls and the rules to explain.
std::vector<Block> heraldsSheetOf(const Match& match);

// For an event, whose pieces have no fighters yet.
review::Table heraldsRoster(const std::vector<Member>& roster);

}  // namespace layon::reports
