#include "db/people.h"

#include <algorithm>

#include "core/match/stand_in.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/match_table.h"
#include "db/tables/people_table.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

// Names bear on rules 1.3 and 11.1, so each match that could be replayed before must still be.
void respell(Connection& sql, Num match, Num person, const std::string& name) {
    const std::optional<Match> before = readMatchIfSound(sql, match);
    sql.run("UPDATE mentions SET spelling = ? WHERE match_num = ? AND person_num = ?", {name, match, person});
    sql.run("UPDATE matches SET respelled = respelled + 1 WHERE num = ?", {match});
    if (!before) return;

    const Attempt<Match> after = attempt([&] { return readMatch(sql, match); });
    if (!after && after.error().refusal) {
        const Setup& setup = before->setup();
        const QString title = QString::fromStdString(setup.title.empty() ? setup.id : setup.title);
        const QString why = QString::fromStdString(explain(*after.error().refusal));
        stop(Fault::Refused, Messages::tr("With that name, the match “%1” would break a rule: %2").arg(title, why));
    }
    summarise(sql, match, require(after));
}

std::vector<Num> matchesNaming(Connection& sql, Num person) {
    return sql.findAll("SELECT DISTINCT match_num FROM mentions WHERE person_num = ?", {person});
}

}  // namespace

Attempt<std::vector<Person>> listPeople(Archive& archive, const std::string& search, std::optional<std::size_t> limit) {
    return reading(archive, [&](Connection& sql) {
        constexpr std::size_t mostStandIns = 200;  // Two teams' substitutions, at their highest.
        std::string query = "SELECT " + personColumns + " FROM people p WHERE ";
        Row values;
        for (const std::string& word : searchWords(search)) {
            query += "instr(search_key, ?) AND ";
            values.emplace_back(word);
        }
        // Those whom only practice matches name are invented, and are nobody to pick.
        query += R"((num IN (SELECT person_num FROM members)
                     OR NOT EXISTS (SELECT 1 FROM mentions WHERE person_num = p.num)
                     OR EXISTS (SELECT 1 FROM mentions JOIN summaries USING (match_num)
                                WHERE person_num = p.num AND NOT practice)) )";
        query += limit ? "LIMIT " + std::to_string(*limit + mostStandIns) : "ORDER BY search_key, name_key";

        std::vector<Person> people;
        for (const Row& row : sql.rows(query, values))
            if (Person person = personIn(row); !isStandIn(person.name)) people.push_back(std::move(person));
        people.resize(std::min(people.size(), limit.value_or(people.size())));
        return people;
    });
}

Attempt<Person> personWithId(Archive& archive, const std::string& id) {
    return reading(archive, [&](Connection& sql) { return personAt(sql, requirePerson(sql, id)); });
}

Attempt<std::optional<Person>> personWithName(Archive& archive, const std::string& name) {
    return reading(archive, [&](Connection& sql) {
        const std::optional<Num> num = findPersonWithName(sql, name);
        return num ? std::optional{personAt(sql, *num)} : std::nullopt;
    });
}

Attempt<std::vector<Person>> addPeople(Archive& archive, const std::vector<Person>& people, const Progress& progress) {
    return writing(archive, [&](Connection& sql) {
        std::vector<Person> stored;
        stored.reserve(people.size());
        for (const Person& person : people) {
            progress(shareOf(stored.size(), people.size()));
            stored.push_back(personAt(sql, meetPerson(sql, person, Details::Replace)));
        }
        return stored;
    });
}

Done correctPerson(Archive& archive, const Person& person) {
    return writing(archive, [&](Connection& sql) {
        checkPerson(person);
        const Num num = requirePerson(sql, person.id);
        if (findPersonWithName(sql, person.name).value_or(num) != num) {
            stop(Fault::Refused, Messages::tr("Someone else is already called %1. If they are one person, merge them")
                                     .arg(QString::fromStdString(person.name)));
        }
        const bool isRenamed = personAt(sql, num).name != person.name;
        writeDetails(sql, num, person);
        if (!isRenamed) return;

        sql.run("UPDATE people SET name = ?, name_key = ?, search_key = ? WHERE num = ?",
                {person.name, nameKey(person.name), searchKey(person.name), num});
        for (const Num match : matchesNaming(sql, num)) respell(sql, match, num, person.name);
    });
}

Done mergePeople(Archive& archive, const std::string& duplicateId, const std::string& keptId) {
    return writing(archive, [&](Connection& sql) {
        const Num duplicate = requirePerson(sql, duplicateId);
        const Num kept = requirePerson(sql, keptId);
        if (duplicate == kept) return;
        const Person gone = personAt(sql, duplicate);
        const std::vector<Num> matches = matchesNaming(sql, duplicate);

        sql.run("UPDATE mentions SET person_num = ? WHERE person_num = ?", {kept, duplicate});
        sql.run("UPDATE person_aliases SET person_num = ? WHERE person_num = ?", {kept, duplicate});
        sql.run("UPDATE OR IGNORE members SET person_num = ? WHERE person_num = ?", {kept, duplicate});
        sql.run("DELETE FROM members WHERE person_num = ?", {duplicate});
        sql.run("DELETE FROM people WHERE num = ?", {duplicate});
        addPersonAlias(sql, kept, gone.id);
        takeDetails(sql, kept, gone, Details::FillBlanks);

        const std::string name = personAt(sql, kept).name;
        for (const Num match : matches) respell(sql, match, kept, name);
    });
}

}  // namespace layon::db
