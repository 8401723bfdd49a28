#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/match/member.h"
#include "db/archive.h"
#include "db/progress.h"

// What sign-up sheets bring. For people who are typed in, see db/people.h and db/occasions.h.
namespace layon::db {

// What someone said on signing up for one event, as they wrote it. All but the roles are private.
struct SignUp {
    std::vector<Role> moreRoles;  // After the first.
    std::string authorisation;
    std::string weapon;
    std::string minor;
    std::string wantedPiece;
    std::string notes;

    // For the lists table (db/lists.h), as the authorisation is.
    std::string signedIn;
    std::string waiver;
    std::string armourInspected;
    std::string weaponsInspected;
    std::string consent;
    std::string withdrawn;

    auto fields() {
        return std::tie(moreRoles, authorisation, weapon, minor, wantedPiece, notes, signedIn, waiver, armourInspected,
                        weaponsInspected, consent, withdrawn);
    }
    friend bool operator==(const SignUp&, const SignUp&) = default;
};

// By the person's id, for everyone on the roster.
Attempt<std::map<std::string, SignUp>> signUpsOf(Archive& archive, const std::string& occasionId);

// Stores what someone has typed in, an empty detail too.
Done correctSignUp(Archive& archive, const std::string& occasionId, const std::string& personId, const SignUp& signUp);

struct Acquaintance {
    Person person;
    bool isErased = false;  // So no sheet gives them a private detail.
};

// Whom the archive takes each name on a sheet for: by sheetKey, or by a name that has since been corrected.
Attempt<std::vector<std::optional<Acquaintance>>> recogniseNames(Archive& archive,
                                                                 const std::vector<std::string>& names);

// Those that both have, and that differ.
std::vector<std::string Person::*> contradictions(const Person& stored, const Person& given);

struct Applicant {
    Person person;
    std::string team;
    std::optional<Role> role;
    SignUp signUp;
    bool replacesDetails = false;  // Else, if any detail contradicts a stored one, the stored ones are left alone.
};

// Stores everyone or no one: on an event's roster, or with no `occasionId` in the archive alone. What is blank keeps
// what is known, and nothing erased comes back. Gives how many were new there.
Attempt<std::size_t> takeSheet(Archive& archive, const std::string& occasionId,
                               const std::vector<Applicant>& applicants, const Progress& progress = unwatched);

}  // namespace layon::db
