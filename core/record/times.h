#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/match/terms.h"

namespace layon::record {

// [M:SS] or [H:MM:SS], with decimals kept to the millisecond.
std::optional<Millis> readTime(std::string_view bracketed);
std::string writeTime(Millis time);

// 2026-09-12
bool isDate(std::string_view text);

// A date, alone or with the time of day in ISO 8601: 2026-09-12T14:05:00+01:00
bool isDateAndTime(std::string_view text);

}  // namespace layon::record
