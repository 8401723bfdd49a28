#pragma once

#include <vector>

#include "core/match/setup.h"
#include "core/match/step.h"

// 12.8 Who had really been playing a piece.
namespace layon {

// How `played` names the moment after a step. Notes do not count, since two devices may have them in other places.
int playedAfter(const std::vector<Step>& steps, std::size_t step);

// Fills in the step that is to follow `steps`.
Checked recast(const Setup& setup, const std::vector<Step>& steps, const action::Played& played, Step& step);

}  // namespace layon
