#pragma once

#include <string>
#include <vector>

#include "app/roster/people.h"
#include "db/progress.h"

namespace layon::roster {

// Stores everyone or no one: on an event's roster, or with no `occasionId` in the archive alone. A blank cell keeps
// what is known. Gives how many were new there.
db::Attempt<std::size_t> storePeople(db::Archive& archive, const std::string& occasionId,
                                     const std::vector<Entry>& entries, const db::Progress& progress = db::unwatched);

}  // namespace layon::roster
