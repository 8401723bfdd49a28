#pragma once

#include "core/record/words.h"

namespace layon::record {

// The rest of a line, as an action.
Result<Action> readAction(Words& words);

}  // namespace layon::record
