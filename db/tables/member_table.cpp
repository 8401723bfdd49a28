#include "db/tables/member_table.h"

#include <QStringList>

#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {

std::string spellRoles(const std::vector<Role>& roles) {
    std::string words;
    for (const Role role : roles) words += (words.empty() ? "" : " ") + spell(role);
    return words;
}

std::vector<Role> rolesIn(const std::string& words) {
    std::vector<Role> roles;
    for (const QString& word : QString::fromStdString(words).split(u' '))
        if (const std::optional<Role> role = parse<Role>(word.toStdString())) roles.push_back(*role);
    return roles;
}

std::optional<Num> findMember(Connection& sql, Num occasion, Num person) {
    return sql.find("SELECT num FROM members WHERE occasion_num = ? AND person_num = ?", {occasion, person});
}

Num addMember(Connection& sql, Num occasion, Num person, std::optional<Num> team, Role role,
              const std::string& signedAs) {
    return sql.insert(
        "INSERT INTO members (occasion_num, person_num, team_num, role, signed_as) VALUES (?, ?, ?, ?, ?)",
        {occasion, person, team, spell(role), nameKey(signedAs)});
}

Num requireMember(Connection& sql, const std::string& occasionId, const std::string& personId) {
    if (const auto member = findMember(sql, requireOccasion(sql, occasionId), requirePerson(sql, personId)))
        return *member;
    stop(Fault::NotFound, Messages::tr("That person is not on this event's roster"));
}

void correctTeamOf(Connection& sql, Num member, std::optional<Num> team) {
    if (sql.find("SELECT team_num FROM members WHERE num = ?", {member}) == team) return;
    sql.run("UPDATE members SET team_num = ? WHERE num = ?", {team, member});
    stampNow(sql, {"members", member, "team_num"});
}

void takeTeamOf(Connection& sql, Num ours, std::optional<Num> team, std::int64_t stamp) {
    const auto named = [&](std::optional<Num> num) {
        return sql.value("SELECT name FROM teams WHERE num = ?", {num}).text();
    };
    const Field ourTeam{"members", ours, "team_num"};
    const Stamped given{named(team), stamp};
    if (supersedes(given,
                   {named(sql.find("SELECT team_num FROM members WHERE num = ?", {ours})), stampOf(sql, ourTeam)})) {
        sql.run("UPDATE members SET team_num = ? WHERE num = ?", {team, ours});
        raiseStamp(sql, ourTeam, given.stamp);
    }
}

void takeMemberFrom(Connection& source, Num theirs, Connection& sql, Num ours, std::optional<Num> team) {
    takeTeamOf(sql, ours, team, stampOf(source, {"members", theirs, "team_num"}));
    for (const char* column : {"role", "more_roles"})
        takeField(sql, {"members", ours, column}, stampedAt(source, {"members", theirs, column}));

    const Num person = sql.value("SELECT person_num FROM members WHERE num = ?", {ours}).number();
    for (const auto& [detail, column] : signUpDetails)
        takePrivateField(sql, person, {"members", ours, column}, stampedAt(source, {"members", theirs, column}));
}

}  // namespace layon::db
