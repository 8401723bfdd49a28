#include "db/sign_up.h"

#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/sql/transaction.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

class SheetNames {
public:
    explicit SheetNames(Connection& sql) : m_sql(sql) {
        for (const char* query :
             {"SELECT name_key, num FROM people", "SELECT name_key, num FROM former_names WHERE subject = 'people'"})
            for (const Row& row : sql.rows(query)) m_byKey.emplace(sheetKey(row[0].text()), row[1].number());
    }

    std::optional<Num> find(const std::string& name) const {
        const auto alike = m_byKey.find(sheetKey(name));
        if (alike == m_byKey.end()) return std::nullopt;
        return findPersonWithName(m_sql, name).value_or(alike->second);  // Two stored names may be alike.
    }

    Num add(const Person& person) {
        const Num num = m_byKey[sheetKey(person.name)] = addPerson(m_sql, person.name, {});
        m_sql.run(
            "UPDATE people SET title = ?, pronunciation = ?, pronouns = ?, home_group = ?, modern_name = ?, "
            "boast = ? WHERE num = ?",
            {person.title, person.pronunciation, person.pronouns, person.group, person.modernName, person.boast, num});
        return num;
    }

private:
    Connection& m_sql;
    std::map<std::string, Num> m_byKey;
};

void checkSignUp(const SignUp& signUp) {
    for (const auto& [detail, column] : signUpDetails) require(checkNote(signUp.*detail));
}

// The first sheet only fills a blank, so that it gives way to any correction on another device.
void updateField(Connection& sql, const Field& field, const std::string& text) {
    if (text.empty()) return;
    takeField(sql, field, {text});
    correctField(sql, field, text);
}

void takeDetailsOf(Connection& sql, Num num, const Applicant& applicant) {
    const Person& given = applicant.person;
    const Person stored = personAt(sql, num);
    const bool differs = !contradictions(stored, given).empty();
    if (differs && !applicant.replacesDetails) return;
    const auto take = [&](std::string Person::* member, const char* column) {
        if (differs || (stored.*member).empty()) updateField(sql, {"people", num, column}, given.*member);
    };
    for (const auto& [member, column] : publicDetails) take(member, column);
    if (erasureOf(sql, num) == 0) take(&Person::modernName, "modern_name");
}

// Gives whether they are new to the roster.
bool enrol(Connection& sql, Num occasion, Num person, const Applicant& applicant, std::optional<Num> team) {
    const std::optional<Num> known = findMember(sql, occasion, person);
    const Num member =
        known ? *known
              : addMember(sql, occasion, person, team, applicant.role.value_or(Role::Fighter), applicant.person.name);
    if (known && team) correctTeamOf(sql, member, team);
    if (known && applicant.role) {
        correctField(sql, {"members", member, "role"}, spell(*applicant.role));
        correctField(sql, {"members", member, "more_roles"}, spellRoles(applicant.signUp.moreRoles));
    }
    updateField(sql, {"members", member, "more_roles"}, spellRoles(applicant.signUp.moreRoles));
    if (applicant.signUp != SignUp{} && erasureOf(sql, person) == 0)
        for (const auto& [detail, column] : signUpDetails) {
            const Field field{"members", member, column};
            const std::string& given = applicant.signUp.*detail;
            const std::string stored = known && !given.empty() ? stampedAt(sql, field).text : "";
            if (stored != ticked && stored != unticked) updateField(sql, field, given);
        }
    return !known;
}

}  // namespace

Attempt<std::map<std::string, SignUp>> signUpsOf(Archive& archive, const std::string& occasionId) {
    return reading(archive, [&](Connection& sql) {
        std::string query = "SELECT p.id, more_roles";
        for (const auto& [detail, column] : signUpDetails) query += ", " + std::string{column};
        query += " FROM members JOIN people p ON p.num = person_num WHERE occasion_num = ?";

        std::map<std::string, SignUp> signUps;
        for (const Row& row : sql.rows(query, {requireOccasion(sql, occasionId)})) {
            SignUp& signUp = signUps[row[0].text()];
            signUp.moreRoles = rolesIn(row[1].text());
            for (std::size_t next = 2; const auto& [detail, column] : signUpDetails)
                signUp.*detail = row[next++].text();
        }
        return signUps;
    });
}

Done correctSignUp(Archive& archive, const std::string& occasionId, const std::string& personId, const SignUp& signUp) {
    return writing(archive, [&](Connection& sql) {
        checkSignUp(signUp);
        const Num person = requirePerson(sql, personId);
        const Num member = requireMember(sql, occasionId, personId);
        correctField(sql, {"members", member, "more_roles"}, spellRoles(signUp.moreRoles));
        for (const auto& [detail, column] : signUpDetails)
            correctField(sql, {"members", member, column}, signUp.*detail, erasureOf(sql, person));
    });
}

Attempt<std::vector<std::optional<Acquaintance>>> recogniseNames(Archive& archive,
                                                                 const std::vector<std::string>& names) {
    return reading(archive, [&](Connection& sql) {
        const SheetNames known{sql};
        std::vector<std::optional<Acquaintance>> found(names.size());
        for (std::size_t index = 0; index < names.size(); ++index)
            if (const std::optional<Num> num = known.find(names[index]))
                found[index] = Acquaintance{personAt(sql, *num), erasureOf(sql, *num) != 0};
        return found;
    });
}

std::vector<std::string Person::*> contradictions(const Person& stored, const Person& given) {
    std::vector<std::string Person::*> differing;
    for (const auto detail : {&Person::modernName, &Person::title, &Person::pronunciation, &Person::pronouns,
                              &Person::group, &Person::boast})
        if (!(stored.*detail).empty() && !(given.*detail).empty() &&
            sheetKey(stored.*detail) != sheetKey(given.*detail))
            differing.push_back(detail);
    return differing;
}

Attempt<std::size_t> takeSheet(Archive& archive, const std::string& occasionId,
                               const std::vector<Applicant>& applicants, const Progress& progress) {
    return writing(archive, [&](Connection& sql) {
        const std::optional<Num> occasion =
            occasionId.empty() ? std::nullopt : std::optional{requireOccasion(sql, occasionId)};
        std::map<std::string, Num> teams;
        for (const Row& row : sql.rows("SELECT name, num FROM teams WHERE occasion_num = ?", {occasion}))
            teams.emplace(sheetKey(row[0].text()), row[1].number());
        const auto teamOf = [&](const std::string& name) -> std::optional<Num> {
            if (isBlank(name)) return std::nullopt;
            if (const std::optional<Num> named = findTeamOnceNamed(sql, *occasion, name)) return named;
            const auto [team, isNew] = teams.try_emplace(sheetKey(name));
            if (isNew) team->second = addTeam(sql, *occasion, name);
            return team->second;
        };

        SheetNames names{sql};
        std::size_t newcomers = 0;
        for (std::size_t done = 0; const Applicant& applicant : applicants) {
            progress(shareOf(done++, applicants.size()));
            checkPerson(applicant.person);
            checkSignUp(applicant.signUp);
            const std::optional<Num> known = names.find(applicant.person.name);
            const Num person = known ? *known : names.add(applicant.person);
            if (known) takeDetailsOf(sql, person, applicant);
            if (occasion ? enrol(sql, *occasion, person, applicant, teamOf(applicant.team)) : !known) ++newcomers;
        }
        return newcomers;
    });
}

}  // namespace layon::db
