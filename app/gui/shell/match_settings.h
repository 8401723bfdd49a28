#pragma once

#include <QString>

#include "app/gui/shell/archive_door.h"
#include "core/board/team.h"

// How a match is being played on this device. None of it is in the record.
namespace layon::gui {

inline constexpr auto tableSetting = "at-table";  // Not empty if it has the players' screen, and not the marshal's.
inline constexpr auto courseSetting = "course";   // Of the drill.

// The level at which the computer plays the team, if it does.
inline std::string computerSetting(Team team) { return "computer-" + spell(team); }

inline int computerLevel(const ArchiveDoor& door, const std::string& matchId, Team team) {
    return QString::fromStdString(door.matchSetting(matchId, computerSetting(team))).toInt();
}

}  // namespace layon::gui
