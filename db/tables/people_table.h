#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/match/setup.h"
#include "db/tables/corrections.h"

namespace layon::db {

// Eight columns of `people p`, to begin a row for personIn.
inline const std::string personColumns =
    "p.id, p.name, p.title, p.pronunciation, p.pronouns, p.home_group, p.modern_name, p.boast";
inline constexpr std::size_t personColumnCount = 8;
Person personIn(const Row& row);
Person personAt(Connection& sql, Num num);

std::optional<Num> findPersonWithId(Connection& sql, const std::string& id);
std::optional<Num> findPersonWithName(Connection& sql, const std::string& name);
Num requirePerson(Connection& sql, const std::string& id);

// By id, else by name. One who comes from elsewhere may also have a name that has since been corrected.
std::optional<Num> findPerson(Connection& sql, const Person& person);

struct PersonDetail {
    std::string Person::* member;
    const char* column;
};

inline constexpr std::array publicDetails{
    PersonDetail{&Person::title, "title"}, PersonDetail{&Person::pronunciation, "pronunciation"},
    PersonDetail{&Person::pronouns, "pronouns"}, PersonDetail{&Person::group, "home_group"},
    PersonDetail{&Person::boast, "boast"}};

// What becomes of stored details when others are given: a file's only fill blanks, and typed ones replace them.
enum class Details : std::uint8_t { FillBlanks, Replace };

// With no details.
Num addPerson(Connection& sql, const std::string& name, const std::string& id);

// Finds the person, or else adds them.
Num meetPerson(Connection& sql, const Person& person, Details details);

// Stops at text that a record could not hold.
void checkPerson(const Person& person);

// The details, but not the name. The first stores an empty one too.
void writeDetails(Connection& sql, Num num, const Person& person);
void takeDetails(Connection& sql, Num num, const Person& given, Details details);

// Those of a person in another archive, or of a second entry in this one, with their erasure.
void takeDetailsFrom(Connection& source, Num theirs, Connection& sql, Num ours);

// When their private details were last erased; 0 for never.
Stamp erasureOf(Connection& sql, Num person);

// As takeField, but nothing that was entered before the person's erasure is taken.
void takePrivateField(Connection& sql, Num person, const Field& field, const Stamped& theirs);

// Every private detail that was entered up to then, on their rosters too.
void eraseUpTo(Connection& sql, Num person, Stamp erasure);

}  // namespace layon::db
