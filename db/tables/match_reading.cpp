#include <set>

#include "core/catalog/catalog.h"
#include "core/match/stored.h"
#include "core/record/record.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/match_table.h"
#include "db/tables/mentions.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

[[noreturn]] void stopUnreadable(const std::string& id, std::size_t step, const Refusal& refusal) {
    const QString why = QString::fromStdString(explain(refusal));
    const QString match = QString::fromStdString(id);
    const QString message =
        step == 0 ? Messages::tr("The set-up of match %1 cannot be read: %2").arg(match, why)
                  : Messages::tr("Match %1 cannot be read at action %2: %3").arg(match, QString::number(step), why);
    throw Stopped{{Fault::UnreadableMatch, message, refusal}};
}

Match startOf(Connection& sql, Num num) {
    const Row row =
        sql.rows("SELECT id, ifnull(fuller_setup, setup), occasion_num FROM matches WHERE num = ?", {num}).at(0);
    const std::string id = row[0].text();
    const record::Read<Match> bare = record::replay(row[1].text());
    if (!bare) stopUnreadable(id, 0, bare.error().refusal);

    Setup setup = bare->setup();
    setup.id = id;
    if (!row[2].isNull()) setup.occasion = occasionAt(sql, row[2].number());
    setup.people = peopleIn(sql, num);
    for (const Row& mention : sql.rows("SELECT slot, spelling FROM mentions WHERE match_num = ? AND step = 0", {num}))
        putName(setup, mention[0].text(), mention[1].text());
    for (const Row& renamed : sql.rows("SELECT team, name FROM team_names WHERE match_num = ?", {num}))
        if (const std::optional<Team> team = parse<Team>(renamed[0].text()))
            setup.teams[*team].name = renamed[1].text();

    Result<Match> match = startMatch(std::move(setup));
    if (!match) stopUnreadable(id, 0, match.error());
    return std::move(*match);
}

}  // namespace

std::optional<Num> findMatch(Connection& sql, const std::string& id) {
    return sql.find("SELECT num FROM matches WHERE id = ?", {id});
}

Num requireMatch(Connection& sql, const std::string& id) {
    if (const auto num = findMatch(sql, id)) return *num;
    stop(Fault::NotFound, Messages::tr("The archive has no match %1").arg(QString::fromStdString(id)));
}

Match readMatch(Connection& sql, Num num) {
    Match match = startOf(sql, num);
    const std::vector<Row> entries = sql.rows(R"(
        SELECT e.step, line, at_ms, joined, ifnull(spelling, text) FROM entries e
        LEFT JOIN mentions USING (match_num, step) LEFT JOIN private_notes USING (match_num, step)
        WHERE e.match_num = ? ORDER BY e.step)",
                                              {num});
    for (const Row& row : entries) {
        const std::size_t step = match.actionCount() + 1;
        const std::string& id = match.setup().id;
        if (row[0].count() != step) stopUnreadable(id, step, refuse("It is missing from the journal").value());
        Result<Action> action = record::readAction(row[1].text());
        if (!action) stopUnreadable(id, step, action.error());

        if (std::string* name = nameIn(*action)) *name = row[4].text();
        if (std::string* text = privateTextIn(*action)) *text = row[4].text();
        const Checked played = playAsStored(match, {std::move(*action), row[2].time(), row[3].flag()});
        if (!played) stopUnreadable(id, step, played.error());
    }
    return match;
}

std::optional<Match> readMatchIfSound(Connection& sql, Num num) {
    Attempt<Match> match = attempt([&] { return readMatch(sql, num); });
    if (!match && match.error().fault == Fault::UnreadableMatch) return std::nullopt;
    return require(std::move(match));
}

std::vector<Person> peopleIn(Connection& sql, Num num) {
    std::vector<Person> people;
    std::set<std::string> keys;
    const std::string query = "SELECT " + personColumns + R"(, spelling FROM mentions
        JOIN people p ON p.num = person_num WHERE match_num = ? ORDER BY step, slot)";
    for (const Row& row : sql.rows(query, {num})) {
        Person person = personIn(row);
        person.name = row[personColumnCount].text();
        if (keys.insert(nameKey(person.name)).second) people.push_back(std::move(person));
    }
    return people;
}

}  // namespace layon::db
