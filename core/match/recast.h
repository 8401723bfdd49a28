#pragma once

#include <vector>

#include "core/match/setup.h"
#include "core/match/step.h"

// 12.8 Who had really been playing a piece.
namespace layon {

// `played` and an annotation name a moment by its Step::played, since two devices may have notes in other places.
// This is that moment's step, or one past the last if there is none.
std::size_t stepAfter(const std::vector<Step>& steps, int played);

// Fills in the step that is to follow `steps`.
Checked recast(const Setup& setup, const std::vector<Step>& steps, const action::Played& played, Step& step);

}  // namespace layon
