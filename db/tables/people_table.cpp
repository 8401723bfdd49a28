#include "db/tables/people_table.h"

#include <array>

#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"

namespace layon::db {
namespace {

constexpr std::array detailsOfAPerson{&Person::title, &Person::pronunciation, &Person::pronouns, &Person::group,
                                      &Person::modernName};

}  // namespace

Person personIn(const Row& row) {
    return {.name = row[1].text(),
            .id = row[0].text(),
            .title = row[2].text(),
            .pronunciation = row[3].text(),
            .pronouns = row[4].text(),
            .group = row[5].text(),
            .modernName = row[6].text()};
}

Person personAt(Connection& sql, Num num) {
    return personIn(sql.rows("SELECT " + personColumns + " FROM people p WHERE num = ?", {num}).at(0));
}

std::optional<Num> findPersonWithId(Connection& sql, const std::string& id) {
    if (id.empty()) return std::nullopt;
    return sql.find("SELECT num FROM people WHERE id = ? UNION ALL SELECT person_num FROM person_aliases WHERE id = ?",
                    {id, id});
}

std::optional<Num> findPersonWithName(Connection& sql, const std::string& name) {
    return sql.find("SELECT num FROM people WHERE name_key = ?", {nameKey(name)});
}

Num requirePerson(Connection& sql, const std::string& id) {
    if (const auto num = findPersonWithId(sql, id)) return *num;
    stop(Fault::NotFound, Messages::tr("That person is not in the archive"));
}

Num meetPerson(Connection& sql, const Person& person, Details details) {
    checkPerson(person);
    std::optional<Num> num = findPersonWithId(sql, person.id);
    if (!num) {
        num = findPersonWithName(sql, person.name);
        if (num) addPersonAlias(sql, *num, person.id);
    }
    if (!num) {
        num = sql.insert(
            "INSERT INTO people (id, name, name_key, search_key) VALUES (?, ?, ?, ?)",
            {person.id.empty() ? newId() : person.id, person.name, nameKey(person.name), searchKey(person.name)});
    }
    takeDetails(sql, *num, person, details);
    return *num;
}

void addPersonAlias(Connection& sql, Num num, const std::string& id) {
    if (id.empty() || findPersonWithId(sql, id)) return;
    sql.run("INSERT INTO person_aliases (id, person_num) VALUES (?, ?)", {id, num});
}

void checkPerson(const Person& person) {
    require(checkName(person.name));
    for (const auto detail : detailsOfAPerson) require(checkTitle(person.*detail));
}

void writeDetails(Connection& sql, Num num, const Person& person) {
    sql.run(
        R"(UPDATE people SET title = ?, pronunciation = ?, pronouns = ?, home_group = ?,
                                 modern_name = iif(modern_name IS NULL, nullif(?, ''), ?) WHERE num = ?)",
        {person.title, person.pronunciation, person.pronouns, person.group, person.modernName, person.modernName, num});
}

void takeDetails(Connection& sql, Num num, const Person& given, Details details) {
    const Person stored = personAt(sql, num);
    Person merged = stored;
    for (const auto detail : detailsOfAPerson) {
        const bool mayChange = details == Details::Replace || (stored.*detail).empty();
        if (mayChange && !(given.*detail).empty()) merged.*detail = given.*detail;
    }
    if (merged == stored) return;
    if (details == Details::FillBlanks && sql.find("SELECT 1 FROM people WHERE num = ? AND modern_name IS NULL", {num}))
        merged.modernName.clear();
    writeDetails(sql, num, merged);
}

}  // namespace layon::db
