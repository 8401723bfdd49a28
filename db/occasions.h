#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/member.h"
#include "db/archive.h"
#include "db/progress.h"

// Events, with their teams and rosters.
namespace layon::db {

struct OccasionSummary {
    Occasion occasion;
    std::size_t matches = 0;  // Those that count.
    std::size_t members = 0;
};

struct OccasionTeam {
    std::string name;
    std::optional<Tincture> colour;
    std::string id;  // Given by the archive. It outlasts a change of name.

    // As a marshal sees them.
    friend bool operator==(const OccasionTeam& one, const OccasionTeam& other) {
        return one.name == other.name && one.colour == other.colour;
    }
};

// Newest first.
Attempt<std::vector<OccasionSummary>> listOccasions(Archive& archive, std::optional<std::size_t> limit = {});
Attempt<Occasion> occasionWithId(Archive& archive, const std::string& id);

// With a known id it is corrected. With none it is the event of that name and date, or else a new one.
Attempt<Occasion> saveOccasion(Archive& archive, const Occasion& occasion);

// Its roster, teams and tournaments go with it. Its people and matches stay.
Done removeOccasion(Archive& archive, const std::string& id);

// In the order added.
Attempt<std::vector<OccasionTeam>> teamsOf(Archive& archive, const std::string& occasionId);

// Adds or recolours a team; with `formerName`, renames that one, in the event's matches too.
Done saveTeam(Archive& archive, const std::string& occasionId, const OccasionTeam& team,
              const std::string& formerName = {});

// For one team that was entered twice: its members and matches become those of `keptName`. It is refused if the two
// have played each other.
Done joinTeams(Archive& archive, const std::string& occasionId, const std::string& duplicateName,
               const std::string& keptName);

// Its members stay on the roster, with no team.
Done removeTeam(Archive& archive, const std::string& occasionId, const std::string& name);

// In the order signed in.
Attempt<std::vector<Member>> rosterOf(Archive& archive, const std::string& occasionId);

// Whoever signIn would take that name for, if they are on the roster.
Attempt<std::optional<Member>> memberNamed(Archive& archive, const std::string& occasionId, const std::string& name);

// Stores the people as addPeople does, adds their teams, and sets each one's team and role. It makes no
// duplicates, even after a name has been corrected. Gives how many were new to the roster.
Attempt<std::size_t> signIn(Archive& archive, const std::string& occasionId, const std::vector<Member>& members,
                            const Progress& progress = unwatched);
Done signOut(Archive& archive, const std::string& occasionId, const std::string& personId);

}  // namespace layon::db
