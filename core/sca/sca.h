#pragma once

#include "core/match/game.h"

namespace layon::sca {

// SCA live chess (docs/rules.md).
GameInfo info();

}  // namespace layon::sca
