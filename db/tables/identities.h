#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/sql/connection.h"

// People, events and teams are each known by an id, by the ids that other devices have for them, by a name, and by the
// names that they had before a correction.
namespace layon::db {

struct Register {
    std::string table;
    std::string aliasTable;
    std::string aliasColumn;
    std::string key;    // What two rows must share to have one name.
    std::string scope;  // What they must share to be compared at all.
};

inline const Register ofPeople{"people", "person_aliases", "person_num", "name_key", "0"};
inline const Register ofOccasions{"occasions", "occasion_aliases", "occasion_num", "date || ' ' || name_key", "0"};
inline const Register ofTeams{"teams", "team_aliases", "team_num", "name_key", "occasion_num"};

std::optional<Num> findWithId(Connection& sql, const Register& kind, const std::string& id);

// From now on this id means that row too, unless it already means one.
void addAlias(Connection& sql, const Register& kind, Num num, const std::string& id);

// Whoever has a name now has the only claim to it, so it is nobody's former name.
std::optional<Num> findWithFormerName(Connection& sql, const Register& kind, const std::string& key, Num scope = 0);
void addFormerName(Connection& sql, const Register& kind, Num num, const std::string& key, Num scope = 0);
void claimName(Connection& sql, const Register& kind, const std::string& key, Num scope = 0);

// Deletes `duplicate`. Its ids and names then lead to `kept`.
void absorb(Connection& sql, const Register& kind, Num duplicate, Num kept, Num scope = 0);

struct Identity {
    Num num = 0;
    std::vector<std::string> ids;  // Its own first.
    std::string key;
    std::vector<std::string> formerKeys;
};

std::vector<Identity> identitiesIn(Connection& sql, const Register& kind, Num scope = 0);

// For each of theirs, the own ids of those of ours that are the same: by id, else by name, else by a former name.
// There are several if the other device has joined them.
std::vector<std::vector<std::string>> identify(const std::vector<Identity>& theirs, const std::vector<Identity>& ours);

void learnIdentity(Connection& sql, const Register& kind, Num num, const Identity& theirs, Num scope = 0);

}  // namespace layon::db
