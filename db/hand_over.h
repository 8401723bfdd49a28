#pragma once

#include <string>

#include "core/tournament/hand_over.h"
#include "db/archive.h"

// The file that takes a tournament to another tablet, and brings its results back.
namespace layon::db {

struct HandOverFile {
    std::string text;
    std::size_t leftOut = 0;  // People who are not ready, whom a public file could not mark as such.
};

// Its draw, rulings, entrants, their people and line-ups, and its finished matches. `field` is whose tablet it is
// for, or 0.
Attempt<HandOverFile> handOverFileOf(Archive& archive, const std::string& id, int field, record::Audience audience);

// All but its matches, which are imported as any others are.
Done takeHandOver(Archive& archive, const tournament::HandOver& given);

}  // namespace layon::db
