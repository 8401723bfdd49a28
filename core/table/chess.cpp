#include "core/table/check_game.h"
#include "core/table/games.h"

namespace layon::table {

GameInfo chess() { return infoFor<CheckGame>("chess", chessArray); }

}  // namespace layon::table
