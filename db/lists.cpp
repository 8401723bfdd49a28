#include "db/lists.h"

#include <algorithm>

#include "core/text/text.h"
#include "db/occasions.h"
#include "db/sql/transaction.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

std::string SignUp::* detailOf(Check check) {
    constexpr std::array details{&SignUp::signedIn,        &SignUp::waiver,           &SignUp::authorisation,
                                 &SignUp::armourInspected, &SignUp::weaponsInspected, &SignUp::consent};
    return details[static_cast<std::size_t>(check)];
}

Papers papersOf(const SignUp& signUp) {
    Papers papers{{}, !meansNo(signUp.minor), !meansNo(signUp.withdrawn)};
    for (const Check check : everyCheck)
        if (meansYes(signUp.*detailOf(check))) papers.passed.insert(check);
    return papers;
}

Done tick(Archive& archive, const std::string& occasionId, const std::string& personId, std::string SignUp::* detail,
          bool isOn) {
    return writing(archive, [&](Connection& sql) {
        const char* column = std::ranges::find(signUpDetails, detail, &SignUpDetail::member)->column;
        correctField(sql, {"members", requireMember(sql, occasionId, personId), column}, isOn ? ticked : unticked,
                     erasureOf(sql, requirePerson(sql, personId)));
    });
}

}  // namespace

Hindrances Lists::hindrances(const Translate& translate, std::optional<Role> role) const {
    Hindrances found;
    for (const auto& [member, signUp, papers] : entrants)
        if (std::string why = hindranceOf(papers, role.value_or(member.role), inUse, translate); !why.empty())
            found[nameKey(member.person.name)] = std::move(why);
    return found;
}

Attempt<Lists> listsOf(Archive& archive, const std::string& occasionId) {
    if (occasionId.empty()) return Lists{};
    return attempt([&] {
        const std::string chosen = require(reading(archive, [&](Connection& sql) {
            return stampedAt(sql, {"occasions", requireOccasion(sql, occasionId), "checks"}).text;
        }));
        Lists lists{.areChosen = !chosen.empty()};
        for (const Check check : everyCheck)
            if (chosen.find(spell(check)) != std::string::npos) lists.inUse.insert(check);

        std::map<std::string, SignUp> signUps = require(signUpsOf(archive, occasionId));
        for (const Member& member : require(rosterOf(archive, occasionId))) {
            const SignUp& signUp = signUps[member.person.id];
            lists.entrants.push_back({member, signUp, papersOf(signUp)});
            const Checks& passed = lists.entrants.back().papers.passed;
            if (!lists.areChosen) lists.inUse.insert(passed.begin(), passed.end());
        }
        return lists;
    });
}

Done chooseChecks(Archive& archive, const std::string& occasionId, const Checks& checks) {
    std::string words;
    for (const Check check : checks) words += (words.empty() ? "" : " ") + spell(check);
    return writing(archive, [&](Connection& sql) {
        correctField(sql, {"occasions", requireOccasion(sql, occasionId), "checks"}, words.empty() ? "none" : words);
    });
}

Done setChecked(Archive& archive, const std::string& occasionId, const std::string& personId, Check check,
                bool isPassed) {
    return tick(archive, occasionId, personId, detailOf(check), isPassed);
}

Done setWithdrawn(Archive& archive, const std::string& occasionId, const std::string& personId, bool hasWithdrawn) {
    return tick(archive, occasionId, personId, &SignUp::withdrawn, hasWithdrawn);
}

std::string remarkOn(const SignUp& signUp, Check check) {
    const std::string& said = signUp.*detailOf(check);
    return meansYes(said) || meansNo(said) ? std::string{} : said;
}

}  // namespace layon::db
