#pragma once

#include <optional>
#include <string>

#include "db/occasions.h"
#include "db/tables/corrections.h"

namespace layon::db {

// Five columns of `occasions o`, to begin a row for occasionIn.
inline const std::string occasionColumns = "o.id, o.name, o.date, o.place, o.marshal";
inline constexpr std::size_t occasionColumnCount = 5;
Occasion occasionIn(const Row& row);
Occasion occasionAt(Connection& sql, Num num);

std::optional<Num> findOccasionWithId(Connection& sql, const std::string& id);
Num requireOccasion(Connection& sql, const std::string& id);

Num addOccasion(Connection& sql, const Occasion& occasion);

// Finds the event by id, else by name and date, or else adds it. Only its blanks are filled.
Num meetOccasion(Connection& sql, const Occasion& occasion);

void correctOccasion(Connection& sql, Num num, const Occasion& occasion);
void takeOccasionFrom(Connection& source, Num theirs, Connection& sql, Num ours);

std::optional<Num> findTeam(Connection& sql, Num occasion, const std::string& name);

// The same, or by a name that has since been corrected.
std::optional<Num> findTeamOnceNamed(Connection& sql, Num occasion, const std::string& name);

Num addTeam(Connection& sql, Num occasion, const std::string& name, const std::string& id = {});

}  // namespace layon::db
