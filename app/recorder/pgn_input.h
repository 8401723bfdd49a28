#pragma once

#include <functional>
#include <string>

#include "app/recorder/input_file.h"
#include "core/pgn/pgn.h"
#include "db/archive.h"

namespace layon {

// Reads the rest of a PGN file that began with `start`, and hands over each game until `take` returns false.
// A game that was exported from a match in this archive comes as that match, so it is not stored twice.
db::Done readPgn(db::Archive& archive, InputFile& file, std::string start,
                 const std::function<bool(pgn::GameRead)>& take);

}  // namespace layon
