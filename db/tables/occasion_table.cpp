#include "db/tables/occasion_table.h"

#include "core/match/free_text.h"
#include "core/record/times.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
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

constexpr std::array occasionDetails{std::pair{&Occasion::name, "name"}, std::pair{&Occasion::date, "date"},
                                     std::pair{&Occasion::place, "place"}, std::pair{&Occasion::marshal, "marshal"}};

std::string keyOf(const Occasion& occasion) { return occasion.date + ' ' + nameKey(occasion.name); }

// `change` is called for each detail, and whatever depends on them is then brought up to date.
template <typename Change>
void changeOccasion(Connection& sql, Num num, const Change& change) {
    const Occasion before = occasionAt(sql, num);
    for (const auto& [member, column] : occasionDetails) change(member, Field{"occasions", num, column});
    const Occasion after = occasionAt(sql, num);
    if (after == before) return;
    sql.run("UPDATE occasions SET name_key = ? WHERE num = ?", {nameKey(after.name), num});
    claimName(sql, ofOccasions, keyOf(after));
    if (!before.date.empty() || before.name != after.name) addFormerName(sql, ofOccasions, num, keyOf(before));
    for (const Num match : sql.findAll("SELECT num FROM matches WHERE occasion_num = ?", {num})) reindex(sql, match);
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
    return findWithId(sql, ofOccasions, id);
}

Num requireOccasion(Connection& sql, const std::string& id) {
    if (const auto num = findOccasionWithId(sql, id)) return *num;
    stop(Fault::NotFound, Messages::tr("That event is not in the archive"));
}

Num addOccasion(Connection& sql, const Occasion& occasion) {
    claimName(sql, ofOccasions, keyOf(occasion));
    return sql.insert("INSERT INTO occasions (id, name, name_key, date, place, marshal) VALUES (?, ?, ?, ?, ?, ?)",
                      {occasion.id.empty() ? newId() : occasion.id, occasion.name, nameKey(occasion.name),
                       occasion.date, occasion.place, occasion.marshal});
}

Num meetOccasion(Connection& sql, const Occasion& occasion) {
    checkOccasion(occasion);
    std::optional<Num> num = findOccasionWithId(sql, occasion.id);
    if (!num)
        num = sql.find("SELECT num FROM occasions WHERE date = ? AND name_key = ?",
                       {occasion.date, nameKey(occasion.name)});
    if (!num && !occasion.id.empty()) num = findWithFormerName(sql, ofOccasions, keyOf(occasion));
    if (!num) return addOccasion(sql, occasion);

    addAlias(sql, ofOccasions, *num, occasion.id);
    changeOccasion(sql, *num, [&](auto member, const Field& field) { takeField(sql, field, {occasion.*member}); });
    return *num;
}

void correctOccasion(Connection& sql, Num num, const Occasion& occasion) {
    checkOccasion(occasion);
    changeOccasion(sql, num, [&](auto member, const Field& field) { correctField(sql, field, occasion.*member); });
}

void takeOccasionFrom(Connection& source, Num theirs, Connection& sql, Num ours) {
    takeField(sql, {"occasions", ours, "checks"}, stampedAt(source, {"occasions", theirs, "checks"}));
    changeOccasion(sql, ours, [&](auto, const Field& field) {
        takeField(sql, field, stampedAt(source, {field.table, theirs, field.column}));
    });
}

std::optional<Num> findTeam(Connection& sql, Num occasion, const std::string& name) {
    return sql.find("SELECT num FROM teams WHERE occasion_num = ? AND name_key = ?", {occasion, nameKey(name)});
}

std::optional<Num> findTeamOnceNamed(Connection& sql, Num occasion, const std::string& name) {
    const std::optional<Num> team = findTeam(sql, occasion, name);
    return team ? team : findWithFormerName(sql, ofTeams, nameKey(name), occasion);
}

Num addTeam(Connection& sql, Num occasion, const std::string& name, const std::string& id) {
    require(checkName(name));
    claimName(sql, ofTeams, nameKey(name), occasion);
    return sql.insert("INSERT INTO teams (id, occasion_num, name, name_key) VALUES (?, ?, ?, ?)",
                      {id.empty() || findWithId(sql, ofTeams, id) ? newId() : id, occasion, name, nameKey(name)});
}

}  // namespace layon::db
