#pragma once

#include "core/match/terms.h"
#include "core/text/refusal.h"

namespace layon {

// Refuses an action that is not open at this prompt, by saying what the match waits for.
Refused notNow(Prompt prompt, Rule rule = noRule);

}  // namespace layon
