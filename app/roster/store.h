#pragma once

#include <string>
#include <vector>

#include "app/roster/preview.h"
#include "db/progress.h"

// Each of these is for an event's roster, or with no `occasionId` for the archive alone.
namespace layon::roster {

// As previewOf, with the choices that are remembered, and with questions about whom the archive already knows.
db::Attempt<Preview> previewFor(db::Archive& archive, const std::string& occasionId, const Sheets& sheets,
                                const Choices& choices, const Translate& translate = {});

// Stores all its people or none, and remembers its choices. Gives how many were new there.
db::Attempt<std::size_t> storePreview(db::Archive& archive, const std::string& occasionId, const Preview& preview,
                                      const db::Progress& progress = db::unwatched);

// The same for people who are typed in, and never for a sheet: a detail that is given replaces the stored one, even
// one that was erased. A blank keeps what is known.
db::Attempt<std::size_t> storePeople(db::Archive& archive, const std::string& occasionId,
                                     const std::vector<Entry>& entries, const db::Progress& progress = db::unwatched);

}  // namespace layon::roster
