#pragma once

#include <optional>
#include <string>

#include "db/occasions.h"
#include "db/sql/connection.h"

namespace layon::db {

// Five columns of `occasions o`, to begin a row for occasionIn.
inline const std::string occasionColumns = "o.id, o.name, o.date, o.place, o.marshal";
inline constexpr std::size_t occasionColumnCount = 5;
Occasion occasionIn(const Row& row);
Occasion occasionAt(Connection& sql, Num num);

std::optional<Num> findOccasionWithId(Connection& sql, const std::string& id);
Num requireOccasion(Connection& sql, const std::string& id);

// Finds the event by id, else by name and date, or else adds it. Only its blanks are filled.
Num meetOccasion(Connection& sql, const Occasion& occasion);
void addOccasionAlias(Connection& sql, Num num, const std::string& id);
void writeOccasion(Connection& sql, Num num, const Occasion& occasion);

std::optional<Num> findTeam(Connection& sql, Num occasion, const std::string& name);

// Finds the team by name, or else adds it. It takes the colour only if it has none.
Num meetTeam(Connection& sql, Num occasion, const OccasionTeam& team);

// Gives whether they are new to the roster. One who is not keeps their team and role.
bool addMember(Connection& sql, Num occasion, Num person, const Member& member);
std::optional<Num> teamFor(Connection& sql, Num occasion, const Member& member);

}  // namespace layon::db
