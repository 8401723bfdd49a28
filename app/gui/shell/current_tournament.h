#pragma once

#include <string>

#include "app/gui/shell/archive_door.h"

// The tournament that this device last opened or was handed, until it starts a match that is none of a tournament's.
// Home offers it, and the herald is given it.
namespace layon::gui {

inline constexpr auto currentTournamentKey = "tournament";

inline std::string currentTournament(const ArchiveDoor& door) { return door.setting(currentTournamentKey); }
inline void setCurrentTournament(ArchiveDoor& door, const std::string& id) { door.keep(currentTournamentKey, id); }

}  // namespace layon::gui
