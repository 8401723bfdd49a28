#pragma once

#include <string>
#include <vector>

#include "core/review/tables.h"
#include "db/archive.h"

namespace layon::gui {

// What a person did in each match that counts, newest first, from the figures that the archive keeps.
db::Attempt<std::vector<review::CareerMatch>> careerOf(db::Archive& archive, const std::string& personId);

}  // namespace layon::gui
