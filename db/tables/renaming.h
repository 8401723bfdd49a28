#pragma once

#include <string>

#include "db/tables/corrections.h"

// A corrected name reads in every match. Each of these stops, as Fault::Refused, at what a stored match forbids.
namespace layon::db {

void renamePerson(Connection& sql, Num person, const Stamped& name);
void joinPeople(Connection& sql, Num duplicate, Num kept);

void renameTeam(Connection& sql, Num team, const Stamped& name);
void joinTeams(Connection& sql, Num duplicate, Num kept);

// For a match that has come from elsewhere, or changed its event. A name that would break a rule is left as it is.
void followCorrections(Connection& sql, Num match);

// The same for the teams in every match of an event.
void followTeamsOf(Connection& sql, Num occasion);

}  // namespace layon::db
