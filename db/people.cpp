#include "db/people.h"

#include <algorithm>

#include "core/match/stand_in.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/erasing.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"
#include "db/tables/search_index.h"

namespace layon::db {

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
        writeDetails(sql, num, person);
        const Stamped before = stampedAt(sql, {"people", num, "name"});
        if (before.text != person.name) renamePerson(sql, num, {person.name, stampAfter(before.stamp)});
    });
}

Done mergePeople(Archive& archive, const std::string& duplicateId, const std::string& keptId) {
    const Attempt<bool> hasErased = writing(archive, [&](Connection& sql) {
        const Num duplicate = requirePerson(sql, duplicateId);
        const Num kept = requirePerson(sql, keptId);
        if (duplicate == kept) return false;
        const bool erases = erasureOf(sql, duplicate) != erasureOf(sql, kept);
        joinPeople(sql, duplicate, kept);
        stampNow(sql, {"people", kept, "name"});
        return erases;
    });
    if (!hasErased) return failureOf(hasErased);
    // They are joined either way. If the file cannot be rewritten now, the next erasure does it.
    if (*hasErased) std::ignore = attempt([&] { removeErasedBytes(archive.connection()); });
    return {};
}

}  // namespace layon::db
