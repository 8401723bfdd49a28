#pragma once

#include "core/match/match.h"

namespace layon::gui {

// It is built in, and a test plays it. Its people are invented.
Match sampleMatch();

}  // namespace layon::gui
