#pragma once

#include <cstddef>

#include "core/text/refusal.h"

namespace layon::limits {

inline constexpr std::size_t recordBytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t actions = 100'000;
inline constexpr std::size_t reworkedSteps = 250'000;
inline constexpr std::size_t nameCharacters = 200;
inline constexpr std::size_t noteCharacters = 4'000;

inline Refused tooManyBytes() { return refuse("A record is limited to 16 MiB"); }
inline Refused tooManyActions() { return refuse("A record is limited to 100,000 actions"); }
inline Refused tooMuchRework() {
    return refuse("Amendments and changes of fighter may go over 250,000 actions in all");
}

}  // namespace layon::limits
