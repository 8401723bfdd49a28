#pragma once

#include <cstddef>
#include <string>

#include "db/archive.h"

// What is erased is gone from the file's bytes, and from its rolling backups. Each of these rewrites the whole file.
namespace layon::db {

// The modern name.
Done erasePrivateDetails(Archive& archive, const std::string& personId);

// The entry stays, with no text.
Done erasePrivateNote(Archive& archive, const std::string& matchId, std::size_t step);

// The binned matches leave the archive for good, though the rolling backups keep them until they roll over.
Done emptyBin(Archive& archive);

}  // namespace layon::db
