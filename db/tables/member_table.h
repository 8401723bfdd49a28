#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "db/sign_up.h"
#include "db/sql/connection.h"

// One person's place on one event's roster.
namespace layon::db {

struct SignUpDetail {
    std::string SignUp::* member;
    const char* column;
};

// What a tap at the lists table stores. No sheet replaces it.
inline const std::string ticked = "ticked";
inline const std::string unticked = "unticked";

inline constexpr std::size_t detailsOfVersion2 = 5;

// The private ones. A column that is listed here is merged and erased with the rest.
inline constexpr std::array signUpDetails{SignUpDetail{&SignUp::authorisation, "authorisation"},
                                          SignUpDetail{&SignUp::weapon, "weapon"},
                                          SignUpDetail{&SignUp::minor, "minor"},
                                          SignUpDetail{&SignUp::wantedPiece, "wanted_piece"},
                                          SignUpDetail{&SignUp::notes, "notes"},
                                          SignUpDetail{&SignUp::signedIn, "signed_in"},
                                          SignUpDetail{&SignUp::waiver, "waiver"},
                                          SignUpDetail{&SignUp::armourInspected, "armour_inspected"},
                                          SignUpDetail{&SignUp::weaponsInspected, "weapons_inspected"},
                                          SignUpDetail{&SignUp::consent, "consent"},
                                          SignUpDetail{&SignUp::withdrawn, "withdrawn"}};

std::string spellRoles(const std::vector<Role>& roles);
std::vector<Role> rolesIn(const std::string& words);

std::optional<Num> findMember(Connection& sql, Num occasion, Num person);
Num addMember(Connection& sql, Num occasion, Num person, std::optional<Num> team, Role role,
              const std::string& signedAs);
Num requireMember(Connection& sql, const std::string& occasionId, const std::string& personId);
void correctTeamOf(Connection& sql, Num member, std::optional<Num> team);

// If it supersedes ours.
void takeTeamOf(Connection& sql, Num ours, std::optional<Num> team, std::int64_t stamp);

// What supersedes ours, from another archive or a second entry in this one. `team` is theirs, by our number.
void takeMemberFrom(Connection& source, Num theirs, Connection& sql, Num ours, std::optional<Num> team);

}  // namespace layon::db
