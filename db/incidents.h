#pragma once

#include <string>
#include <vector>

#include "core/match/incident.h"
#include "core/match/setup.h"
#include "db/archive.h"

// The marshal's own book: incidents, and checks that were overruled. It is private, and no record has any of it.
namespace layon::db {

struct IncidentDetails {
    std::string weapons;
    std::string account;   // What happened.
    std::string response;  // What was done.

    bool areBlank() const { return account.empty() || response.empty(); }
    friend bool operator==(const IncidentDetails&, const IncidentDetails&) = default;
};

struct StoredIncident {
    std::string id;
    std::string time;  // 2026-09-12T14:05:00
    std::string matchId;
    Incident incident;  // With the names as they are today.
    IncidentDetails details;
};

struct Overrule {
    std::string time;
    std::string name;
    std::string hindrance;
};

// A match's; or with no match an event's; or with neither, those that belong to no event.
struct IncidentScope {
    std::string occasionId;
    std::string matchId;
};

// The weapons are those that the two signed up with. Whoever it puts out is withdrawn at the match's event.
Done noteIncident(Archive& archive, const Setup& match, const std::string& time, const Incident& incident);
Done noteOverrule(Archive& archive, const Setup& match, const Overrule& overrule);

// Earliest first.
Attempt<std::vector<StoredIncident>> incidentsOf(Archive& archive, const IncidentScope& scope);
Attempt<std::vector<Overrule>> overrulesOf(Archive& archive, const IncidentScope& scope);

// Its kind, its remedy and its details.
Done correctIncident(Archive& archive, const StoredIncident& corrected);

}  // namespace layon::db
