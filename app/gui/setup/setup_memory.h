#pragma once

#include <optional>
#include <string>

#include "app/gui/shell/archive_door.h"
#include "core/match/setup.h"

// What set-up remembers, as set-up lines in the archive's settings. Failing to remember never stops a match.
namespace layon::gui {

// The set-up that was left half made.
std::optional<Setup> keptDraft(const ArchiveDoor& door);
void keepDraft(ArchiveDoor& door, const Setup& setup);
void forgetDraft(ArchiveDoor& door);

// A game with the house options and combat style that it was last started with.
Setup houseSetup(const ArchiveDoor& door, const std::string& game);
void rememberHouse(ArchiveDoor& door, const Setup& setup);

}  // namespace layon::gui
