#pragma once

#include <map>

#include "core/tournament/hand_over.h"
#include "db/sql/connection.h"

// A tournament as rows, each of which holds lines of a hand-over file.
namespace layon::db {

Num requireTournament(Connection& sql, const std::string& id);

// Its plan, rulings, line-ups, event and own field.
tournament::HandOver readTournament(Connection& sql, Num num);

// Adds it, or else whatever it lacks of the rulings and the line-ups. Its entrants must already be in the archive.
Num takeTournament(Connection& sql, Num occasion, const tournament::HandOver& given);

void takeRuling(Connection& sql, Num num, const tournament::Ruling& ruling);

// These two are by name.
std::map<tournament::Seed, tournament::Seats> seatsIn(Connection& sql, const tournament::HandOver& stored);
void keepSeats(Connection& sql, Num num, tournament::Seed entrant, tournament::Seats seats);

// The team or the person that has that id or that name, or else a new one.
tournament::Entrant meetEntrant(Connection& sql, Num occasion, const tournament::Entrant& entrant, bool isPerson);

// Those of another archive. `occasions` has our number for each of theirs.
void takeTournamentsFrom(Connection& source, Connection& sql, const std::map<Num, Num>& occasions);

}  // namespace layon::db
