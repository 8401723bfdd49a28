#pragma once

#include <optional>
#include <string>

#include "core/match/setup.h"
#include "db/sql/connection.h"

namespace layon::db {

// Seven columns of `people p`, to begin a row for personIn.
inline const std::string personColumns =
    "p.id, p.name, p.title, p.pronunciation, p.pronouns, p.home_group, p.modern_name";
inline constexpr std::size_t personColumnCount = 7;
Person personIn(const Row& row);
Person personAt(Connection& sql, Num num);

std::optional<Num> findPersonWithId(Connection& sql, const std::string& id);
std::optional<Num> findPersonWithName(Connection& sql, const std::string& name);
Num requirePerson(Connection& sql, const std::string& id);

// What becomes of stored details when others are given.
enum class Details : std::uint8_t { FillBlanks, Replace };

// Finds the person by id, else by name, or else adds them.
Num meetPerson(Connection& sql, const Person& person, Details details);

// From now on this id means that person too, unless it already means someone.
void addPersonAlias(Connection& sql, Num num, const std::string& id);

// Stops at text that a record could not hold.
void checkPerson(const Person& person);

// The details, but not the name.
void writeDetails(Connection& sql, Num num, const Person& person);
void takeDetails(Connection& sql, Num num, const Person& given, Details details);

}  // namespace layon::db
