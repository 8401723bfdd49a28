#pragma once

#include <optional>
#include <span>

#include "app/reports/document.h"

namespace layon::reports {

// What the marshal in charge signs: for a whole event, or with none for the one match.
db::Attempt<Document> marshalsReport(db::Archive& archive, const std::string& title,
                                     const std::optional<Occasion>& occasion, std::span<const Match> matches);

}  // namespace layon::reports
