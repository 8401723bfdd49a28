#pragma once

#include <functional>
#include <string>

#include "app/recorder/input_file.h"
#include "core/pgn/pgn.h"
#include "db/archive.h"

namespace layon {

// Reads the rest of a PGN file that began with `start`, and hands over each game until `take` returns false.
// A game that the archive has, at an earlier or a later point, comes as that match, so it is not stored twice.
db::Done readPgn(db::Archive& archive, InputFile& file, std::string start, bool keepsLegalMoves,
                 const std::function<bool(pgn::GameRead)>& take);

}  // namespace layon
