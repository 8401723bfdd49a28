#pragma once

#include <string_view>

#include "core/match/terms.h"

namespace layon {

// Empty where no numbered rule says so.
std::string_view ruleOf(Ending ending);

}  // namespace layon
