#pragma once

#include "core/match/setup.h"
#include "core/match/step.h"

namespace layon {

// Carries out the step's action on the step's moment. What is the same in every game (11.3, 11.4, 12.2, 12.3, 12.5)
// is done here, and the rest is handed to the game. Undo needs the history, so the match does that itself.
Checked officiate(const GameInfo& game, const Setup& setup, Step& step);

// 1.3
Checked checkNotLeader(const Setup& setup, std::string_view name);

}  // namespace layon
