#pragma once

#include <cstdint>

#include "core/match/step.h"

namespace layon {

// The number of sequences of `depth` listed actions.
std::uint64_t perft(const Moment& moment, int depth);

}  // namespace layon
