#include "db/tables/occasion_table.h"

#include "core/match/free_text.h"
#include "core/record/times.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

void checkOccasion(const Occasion& occasion) {
    require(checkName(occasion.name));
    for (const std::string& text : {occasion.place, occasion.marshal}) require(checkTitle(text));
    const QString date = QString::fromStdString(occasion.date);
    if (!date.isEmpty() && !record::isDate(occasion.date))
        stop(Fault::Refused, Messages::tr("%1 is not a date such as 2026-09-12").arg(date));
}

}  // namespace

Occasion occasionIn(const Row& row) {
    return {.name = row[1].text(),
            .id = row[0].text(),
            .date = row[2].text(),
            .place = row[3].text(),
            .marshal = row[4].text()};
}

Occasion occasionAt(Connection& sql, Num num) {
    return occasionIn(sql.rows("SELECT " + occasionColumns + " FROM occasions o WHERE num = ?", {num}).at(0));
}

std::optional<Num> findOccasionWithId(Connection& sql, const std::string& id) {
    return sql.find(
        "SELECT num FROM occasions WHERE id = ? UNION ALL SELECT occasion_num FROM occasion_aliases WHERE id = ?",
        {id, id});
}

Num requireOccasion(Connection& sql, const std::string& id) {
    if (const auto num = findOccasionWithId(sql, id)) return *num;
    stop(Fault::NotFound, Messages::tr("That event is not in the archive"));
}

Num meetOccasion(Connection& sql, const Occasion& occasion) {
    checkOccasion(occasion);
    const std::string key = nameKey(occasion.name);
    std::optional<Num> num = findOccasionWithId(sql, occasion.id);
    if (!num) num = sql.find("SELECT num FROM occasions WHERE date = ? AND name_key = ?", {occasion.date, key});
    if (!num) {
        return sql.insert("INSERT INTO occasions (id, name, name_key, date, place, marshal) VALUES (?, ?, ?, ?, ?, ?)",
                          {occasion.id.empty() ? newId() : occasion.id, occasion.name, key, occasion.date,
                           occasion.place, occasion.marshal});
    }

    addOccasionAlias(sql, *num, occasion.id);
    const Occasion stored = occasionAt(sql, *num);
    Occasion filled = stored;
    for (const auto detail : {&Occasion::date, &Occasion::place, &Occasion::marshal})
        if ((filled.*detail).empty()) filled.*detail = occasion.*detail;
    if (filled != stored) writeOccasion(sql, *num, filled);
    return *num;
}

void addOccasionAlias(Connection& sql, Num num, const std::string& id) {
    if (id.empty() || findOccasionWithId(sql, id)) return;
    sql.run("INSERT INTO occasion_aliases (id, occasion_num) VALUES (?, ?)", {id, num});
}

void writeOccasion(Connection& sql, Num num, const Occasion& occasion) {
    checkOccasion(occasion);
    sql.run("UPDATE occasions SET name = ?, name_key = ?, date = ?, place = ?, marshal = ? WHERE num = ?",
            {occasion.name, nameKey(occasion.name), occasion.date, occasion.place, occasion.marshal, num});
    for (const Num match : sql.findAll("SELECT num FROM matches WHERE occasion_num = ?", {num})) reindex(sql, match);
}

std::optional<Num> findTeam(Connection& sql, Num occasion, const std::string& name) {
    return sql.find("SELECT num FROM teams WHERE occasion_num = ? AND name_key = ?", {occasion, nameKey(name)});
}

Num meetTeam(Connection& sql, Num occasion, const OccasionTeam& team) {
    require(checkName(team.name));
    std::optional<Num> num = findTeam(sql, occasion, team.name);
    if (!num) {
        num = sql.insert("INSERT INTO teams (occasion_num, name, name_key) VALUES (?, ?, ?)",
                         {occasion, team.name, nameKey(team.name)});
    }
    if (team.colour) sql.run("UPDATE teams SET colour = ? WHERE num = ? AND colour = ''", {spell(*team.colour), *num});
    return *num;
}

bool addMember(Connection& sql, Num occasion, Num person, const Member& member) {
    if (sql.find("SELECT 1 FROM members WHERE occasion_num = ? AND person_num = ?", {occasion, person})) return false;
    sql.run("INSERT INTO members (occasion_num, person_num, team_num, role, signed_as) VALUES (?, ?, ?, ?, ?)",
            {occasion, person, teamFor(sql, occasion, member), spell(member.role), nameKey(member.person.name)});
    return true;
}

std::optional<Num> teamFor(Connection& sql, Num occasion, const Member& member) {
    if (isBlank(member.team)) return std::nullopt;
    return meetTeam(sql, occasion, {member.team});
}

}  // namespace layon::db
