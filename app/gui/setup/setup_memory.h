#pragma once

#include <optional>
#include <string>

#include "core/match/setup.h"
#include "db/archive.h"

// What set-up remembers, as set-up lines in the archive's settings. Failing to remember never stops a match.
namespace layon::gui {

// The set-up that was left half made.
std::optional<Setup> keptDraft(db::Archive& archive);
void keepDraft(db::Archive& archive, const Setup& setup);
void forgetDraft(db::Archive& archive);

// A game with the house options and combat style that it was last started with.
Setup houseSetup(db::Archive& archive, const std::string& game);
void rememberHouse(db::Archive& archive, const Setup& setup);

}  // namespace layon::gui
