#pragma once

#include "core/tournament/draw.h"

// The pairings of each format, with no waves or fields yet.
namespace layon::tournament {

Draw roundRobin(std::size_t entrants, int times);

void addKnockout(Draw& draw, const std::vector<Seed>& seeds, Stage stage);
Draw doubleElimination(const std::vector<Seed>& seeds);

}  // namespace layon::tournament
