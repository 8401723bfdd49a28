#pragma once

#include <cstddef>
#include <string>

#include "db/archive.h"

// What is erased is gone from the file's bytes, and from its rolling backups. Each of these rewrites the whole file.
namespace layon::db {

// The modern name, the private details of every sign-up, and the incidents about them. No import brings them back, and
// a merge takes the erasure along.
Done erasePrivateDetails(Archive& archive, const std::string& personId);

// The entry stays, with no text. The same text goes from the match's copies too.
Done erasePrivateNote(Archive& archive, const std::string& matchId, std::size_t step);

// A merge takes the erasure along.
Done eraseIncident(Archive& archive, const std::string& id);

// The binned matches leave the archive for good, though the rolling backups keep them until they roll over.
Done emptyBin(Archive& archive);

}  // namespace layon::db
