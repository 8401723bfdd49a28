#pragma once

#include "app/roster/preview.h"
#include "db/archive.h"

// The choices of columns and spellings are kept on this device, for the next sheet with the same headings.
namespace layon::roster {

db::Done rememberChoices(db::Archive& archive, const Preview& preview);

// The preview's choices with those that were remembered, if there are any. What has been chosen since stands.
std::optional<Choices> recallChoices(db::Archive& archive, const Preview& preview);

}  // namespace layon::roster
