#pragma once

#include <string_view>

#include "core/match/match.h"

namespace layon {

// Empty where no numbered rule says so.
std::string_view ruleOf(Ending ending);

// When a match that is over came to its end. Notes and names may have been added since.
Millis endOf(const Match& match);

}  // namespace layon
