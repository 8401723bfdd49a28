#pragma once

#include <array>
#include <map>
#include <string>

#include "db/tables/corrections.h"

namespace layon::db {

// Those that can be corrected, and so merge by their times.
inline constexpr std::array incidentDetails{"kind", "remedy", "weapons", "account", "response"};

// Its id stays, so that no merge brings it back. Gives whether it was there to be erased.
bool eraseIncident(Connection& sql, const std::string& id);

// Those about the person go, and in the others the person is no longer named.
void eraseIncidentsOf(Connection& sql, Num person, Stamp erasure);

// The maps give our number for each of theirs. Gives whether any of ours was erased.
bool takeIncidentsFrom(Connection& source, Connection& sql, const std::map<Num, Num>& people,
                       const std::map<Num, Num>& occasions);

}  // namespace layon::db
