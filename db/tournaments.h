#pragma once

#include <string>
#include <vector>

#include "core/tournament/ruling.h"
#include "db/archive.h"

// An event's tournaments. Their entrants have the names that they have today.
namespace layon::db {

struct StoredTournament {
    tournament::Tournament tournament;
    Occasion occasion;
    int ownField = 0;  // If this tablet has been handed one.
};

// The event and the entrants are found by their ids or names, or else added. Gives the tournament's id.
Attempt<std::string> drawTournament(Archive& archive, const Occasion& occasion, const tournament::Plan& plan);

// An event's, or with no id everyone's, the earliest first.
Attempt<std::vector<tournament::Plan>> listTournaments(Archive& archive, const std::string& occasionId = {});

// Its matches are those of its event that name it, outside the bin. Copies whose play differs are all among them.
Attempt<StoredTournament> loadTournament(Archive& archive, const std::string& id);

// It is given its id and its stamp. Choosing a copy of a match makes that copy count in the figures too.
Done addRuling(Archive& archive, const std::string& id, const tournament::Ruling& ruling);

// Its matches stay.
Done removeTournament(Archive& archive, const std::string& id);

// With the event, and each side lined up as it last was.
Attempt<Setup> setupOfPairing(Archive& archive, const std::string& id, std::size_t pairing);

// For the teams' next pairings.
Done keepLineups(Archive& archive, const Setup& pairing);

}  // namespace layon::db
