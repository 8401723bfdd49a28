#pragma once

#include <vector>

#include "app/reports/document.h"

namespace layon::reports {

// One page for the fighters, under the match's house options as they now are.
std::vector<Block> briefingOf(const Match& match);

}  // namespace layon::reports
