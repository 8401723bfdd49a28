#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/lineup/readiness.h"
#include "db/sign_up.h"

// An event's lists table: who has signed in, and what the marshal has checked. All of it is private.
namespace layon::db {

struct Entrant {
    Member member;
    SignUp signUp;
    Papers papers;
};

struct Lists {
    std::vector<Entrant> entrants;
    // Those that the marshal chose. Until then, those for which a sheet gave anyone a tick.
    Checks inUse;
    bool areChosen = false;

    // In their own roles, or else as if each were to fight.
    Hindrances hindrances(const Translate& translate, std::optional<Role> role = {}) const;
};

// With no event, nobody is checked.
Attempt<Lists> listsOf(Archive& archive, const std::string& occasionId);

Done chooseChecks(Archive& archive, const std::string& occasionId, const Checks& checks);
Done setChecked(Archive& archive, const std::string& occasionId, const std::string& personId, Check check,
                bool isPassed);
Done setWithdrawn(Archive& archive, const std::string& occasionId, const std::string& personId, bool hasWithdrawn);

// What a sheet said of a check that it did not tick, such as "EXPIRED". Else empty.
std::string remarkOn(const SignUp& signUp, Check check);

}  // namespace layon::db
