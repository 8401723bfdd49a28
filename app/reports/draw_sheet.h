#pragma once

#include "app/reports/document.h"
#include "db/tournaments.h"

namespace layon::reports {

// One page: the cross-table or the bracket, blank or as far as it is filled, and a short order of play.
Document drawSheet(const db::StoredTournament& stored);

// For an event's report: its champion, its draw and its standings.
std::vector<Block> accountOfTournament(const db::StoredTournament& stored);

}  // namespace layon::reports
