#pragma once

#include "core/match/match.h"

namespace layon {

// Plays a line of a match that an archive has held. The first version judged check before a convert's promotion
// (R.6), and what it accepted stands.
Checked playAsStored(Match& match, Entry entry);

}  // namespace layon
