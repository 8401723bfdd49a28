#include "db/tables/people_table.h"

#include <span>

#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/sql/file.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
#include "db/tables/incident_table.h"
#include "db/tables/member_table.h"

namespace layon::db {
namespace {

Field modernNameOf(Num num) { return {"people", num, "modern_name"}; }

}  // namespace

Person personIn(const Row& row) {
    return {.name = row[1].text(),
            .id = row[0].text(),
            .title = row[2].text(),
            .pronunciation = row[3].text(),
            .pronouns = row[4].text(),
            .group = row[5].text(),
            .modernName = row[6].text(),
            .boast = row[7].text()};
}

Person personAt(Connection& sql, Num num) {
    return personIn(sql.rows("SELECT " + personColumns + " FROM people p WHERE num = ?", {num}).at(0));
}

std::optional<Num> findPersonWithId(Connection& sql, const std::string& id) { return findWithId(sql, ofPeople, id); }

std::optional<Num> findPersonWithName(Connection& sql, const std::string& name) {
    return sql.find("SELECT num FROM people WHERE name_key = ?", {nameKey(name)});
}

Num requirePerson(Connection& sql, const std::string& id) {
    if (const auto num = findPersonWithId(sql, id)) return *num;
    stop(Fault::NotFound, Messages::tr("That person is not in the archive"));
}

std::optional<Num> findPerson(Connection& sql, const Person& person) {
    std::optional<Num> num = findPersonWithId(sql, person.id);
    if (!num) num = findPersonWithName(sql, person.name);
    if (!num && !(person.id.empty() && person.modernName.empty()))
        num = findWithFormerName(sql, ofPeople, nameKey(person.name));
    return num;
}

Num addPerson(Connection& sql, const std::string& name, const std::string& id) {
    claimName(sql, ofPeople, nameKey(name));
    return sql.insert("INSERT INTO people (id, name, name_key, search_key) VALUES (?, ?, ?, ?)",
                      {id.empty() ? newId() : id, name, nameKey(name), searchKey(name)});
}

Num meetPerson(Connection& sql, const Person& person, Details details) {
    checkPerson(person);
    const std::optional<Num> known =
        findPerson(sql, details == Details::Replace ? Person{person.name, person.id} : person);
    if (known) addAlias(sql, ofPeople, *known, person.id);
    const Num num = known ? *known : addPerson(sql, person.name, person.id);
    takeDetails(sql, num, person, details);
    return num;
}

void checkPerson(const Person& person) {
    require(checkName(person.name));
    for (const PersonDetail& detail : publicDetails) require(checkTitle(person.*detail.member));
    require(checkTitle(person.modernName));
}

void writeDetails(Connection& sql, Num num, const Person& person) {
    for (const auto& [member, column] : publicDetails) correctField(sql, {"people", num, column}, person.*member);
    correctField(sql, modernNameOf(num), person.modernName, erasureOf(sql, num));
}

void takeDetails(Connection& sql, Num num, const Person& given, Details details) {
    if (details == Details::FillBlanks) {
        for (const auto& [member, column] : publicDetails) takeField(sql, {"people", num, column}, {given.*member});
        return takePrivateField(sql, num, modernNameOf(num), {given.modernName});
    }
    Person merged = personAt(sql, num);
    for (const auto& [member, column] : publicDetails)
        if (!(given.*member).empty()) merged.*member = given.*member;
    if (!given.modernName.empty()) merged.modernName = given.modernName;
    writeDetails(sql, num, merged);
}

void takeDetailsFrom(Connection& source, Num theirs, Connection& sql, Num ours) {
    for (const auto& [member, column] : publicDetails)
        takeField(sql, {"people", ours, column}, stampedAt(source, {"people", theirs, column}));
    if (const Stamp erasure = erasureOf(source, theirs); erasure > erasureOf(sql, ours)) eraseUpTo(sql, ours, erasure);
    takePrivateField(sql, ours, modernNameOf(ours), stampedAt(source, modernNameOf(theirs)));
}

// A modern name that is NULL was erased, even if no time is known for it.
Stamp erasureOf(Connection& sql, Num person) {
    return sql
        .value(
            R"(SELECT ifnull((SELECT at_ms FROM corrections WHERE subject = 'people' AND num = p.num AND field = 'erasure'),
                                      modern_name IS NULL) FROM people p WHERE num = ?)",
            {person})
        .number();
}

void takePrivateField(Connection& sql, Num person, const Field& field, const Stamped& theirs) {
    if (theirs.stamp == 0 && theirs.text.empty()) return;
    const Stamp erasure = erasureOf(sql, person);
    if (erasure == 0 || theirs.stamp > erasure) takeField(sql, field, theirs);
}

void eraseUpTo(Connection& sql, Num person, Stamp erasure) {
    raiseStamp(sql, {"people", person, "erasure"}, erasure);
    if (stampOf(sql, modernNameOf(person)) <= erasure)
        sql.run("UPDATE people SET modern_name = NULL WHERE num = ?", {person});
    const bool hasIncidents = versionOf(sql) > 2;  // A backup may be older.
    if (hasIncidents) eraseIncidentsOf(sql, person, erasure);
    for (const Num member : sql.findAll("SELECT num FROM members WHERE person_num = ?", {person}))
        for (const auto& [detail, column] :
             std::span{signUpDetails}.first(hasIncidents ? signUpDetails.size() : detailsOfVersion2))
            if (stampOf(sql, {"members", member, column}) <= erasure)
                sql.run("UPDATE members SET " + std::string{column} + " = '' WHERE num = ?", {member});
}

}  // namespace layon::db
