#pragma once

#include "core/match/game.h"

// The games in which no combat is fought (docs/table-games.md).
namespace layon::table {

GameInfo chess();
GameInfo corner();
GameInfo noRooks();
GameInfo transport();
GameInfo reality();
GameInfo triAndGo();
GameInfo rpg();

}  // namespace layon::table
