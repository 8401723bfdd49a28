#pragma once

#include <vector>

#include "db/occasions.h"

namespace layon::roster {

// The first that no team has, or azure if all are taken.
Tincture freeColour(const std::vector<db::OccasionTeam>& teams);

// Gives a colour to each of an event's teams that has none: the one it is named after, or else a free one.
db::Done colourTeams(db::Archive& archive, const std::string& occasionId);

}  // namespace layon::roster
