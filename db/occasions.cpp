#include "db/occasions.h"

#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/match_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

const std::string selectMembers = "SELECT " + personColumns + R"(, t.name, role FROM members m
    JOIN people p ON p.num = person_num LEFT JOIN teams t ON t.num = team_num WHERE m.occasion_num = ?)";

Member memberIn(const Row& row) {
    return {personIn(row), row[personColumnCount].text(), parse<Role>(row.back().text()).value_or(Role::Fighter)};
}

// A sheet may still have a name that has since been corrected.
Person recognise(Connection& sql, Num occasion, Person person) {
    if (!person.id.empty() || findPersonWithName(sql, person.name)) return person;
    const std::string query =
        "SELECT p.id FROM members JOIN people p ON p.num = person_num WHERE occasion_num = ? AND signed_as = ?";
    person.id = sql.value(query, {occasion, nameKey(person.name)}).text();
    return person;
}

// Standings tell teams apart by name, so the event's matches follow.
void renameInMatches(Connection& sql, Num occasion, const std::string& formerName, const std::string& name) {
    const std::string query =
        "SELECT num, white, black FROM matches JOIN summaries ON match_num = num WHERE occasion_num = ?";
    for (const Row& row : sql.rows(query, {occasion})) {
        const Num num = row[0].number();
        for (const Team team : bothTeams) {
            if (nameKey(row[team == Team::White ? 1 : 2].text()) != nameKey(formerName)) continue;
            sql.run("INSERT OR REPLACE INTO team_names (match_num, team, name) VALUES (?, ?, ?)",
                    {num, spell(team), name});
            if (const std::optional<Match> match = readMatchIfSound(sql, num)) summarise(sql, num, *match);
        }
    }
}

}  // namespace

Attempt<std::vector<OccasionSummary>> listOccasions(Archive& archive, std::optional<std::size_t> limit) {
    return reading(archive, [&](Connection& sql) {
        const std::string query = "SELECT " + occasionColumns + R"(,
                (SELECT count(*) FROM matches WHERE occasion_num = o.num AND binned = 0),
                (SELECT count(*) FROM members WHERE occasion_num = o.num)
            FROM occasions o ORDER BY date DESC, num DESC LIMIT ?)";
        std::vector<OccasionSummary> occasions;
        for (const Row& row : sql.rows(query, {limit ? Value{*limit} : Value{-1}}))
            occasions.push_back({occasionIn(row), row[occasionColumnCount].count(), row.back().count()});
        return occasions;
    });
}

Attempt<Occasion> occasionWithId(Archive& archive, const std::string& id) {
    return reading(archive, [&](Connection& sql) { return occasionAt(sql, requireOccasion(sql, id)); });
}

Attempt<Occasion> saveOccasion(Archive& archive, const Occasion& occasion) {
    return writing(archive, [&](Connection& sql) {
        const std::optional<Num> known = findOccasionWithId(sql, occasion.id);
        if (known) writeOccasion(sql, *known, occasion);
        return occasionAt(sql, known ? *known : meetOccasion(sql, occasion));
    });
}

Done removeOccasion(Archive& archive, const std::string& id) {
    return writing(archive, [&](Connection& sql) {
        const Num num = requireOccasion(sql, id);
        const std::vector<Num> matches = sql.findAll("SELECT num FROM matches WHERE occasion_num = ?", {num});
        sql.run("DELETE FROM occasions WHERE num = ?", {num});
        for (const Num match : matches) reindex(sql, match);
    });
}

Attempt<std::vector<OccasionTeam>> teamsOf(Archive& archive, const std::string& occasionId) {
    return reading(archive, [&](Connection& sql) {
        const Num occasion = requireOccasion(sql, occasionId);
        std::vector<OccasionTeam> teams;
        for (const Row& row :
             sql.rows("SELECT name, colour FROM teams WHERE occasion_num = ? ORDER BY num", {occasion}))
            teams.push_back({row[0].text(), parse<Tincture>(row[1].text())});
        return teams;
    });
}

Done saveTeam(Archive& archive, const std::string& occasionId, const OccasionTeam& team,
              const std::string& formerName) {
    return writing(archive, [&](Connection& sql) {
        require(checkName(team.name));
        const Num occasion = requireOccasion(sql, occasionId);
        const std::optional<Num> former = findTeam(sql, occasion, formerName);
        const Num num = former ? *former : meetTeam(sql, occasion, team);
        if (findTeam(sql, occasion, team.name).value_or(num) != num) {
            stop(Fault::Refused,
                 Messages::tr("This event already has a team called %1").arg(QString::fromStdString(team.name)));
        }
        sql.run("UPDATE teams SET name = ?, name_key = ?, colour = ? WHERE num = ?",
                {team.name, nameKey(team.name), team.colour ? spell(*team.colour) : std::string{}, num});
        if (!formerName.empty() && team.name != formerName) renameInMatches(sql, occasion, formerName, team.name);
    });
}

Done removeTeam(Archive& archive, const std::string& occasionId, const std::string& name) {
    return writing(archive, [&](Connection& sql) {
        sql.run("DELETE FROM teams WHERE num = ?", {findTeam(sql, requireOccasion(sql, occasionId), name)});
    });
}

Attempt<std::vector<Member>> rosterOf(Archive& archive, const std::string& occasionId) {
    return reading(archive, [&](Connection& sql) {
        std::vector<Member> roster;
        for (const Row& row : sql.rows(selectMembers + " ORDER BY m.num", {requireOccasion(sql, occasionId)}))
            roster.push_back(memberIn(row));
        return roster;
    });
}

Attempt<std::optional<Member>> memberNamed(Archive& archive, const std::string& occasionId, const std::string& name) {
    return reading(archive, [&](Connection& sql) {
        const Num occasion = requireOccasion(sql, occasionId);
        std::optional<Num> person = findPersonWithId(sql, recognise(sql, occasion, {name}).id);
        if (!person) person = findPersonWithName(sql, name);
        const std::vector<Row> rows = sql.rows(selectMembers + " AND person_num = ?", {occasion, person});
        return rows.empty() ? std::nullopt : std::optional{memberIn(rows.front())};
    });
}

Attempt<std::size_t> signIn(Archive& archive, const std::string& occasionId, const std::vector<Member>& members,
                            const Progress& progress) {
    return writing(archive, [&](Connection& sql) {
        const Num occasion = requireOccasion(sql, occasionId);
        std::size_t newcomers = 0;
        for (std::size_t done = 0; const Member& member : members) {
            progress(shareOf(done++, members.size()));
            const Num person = meetPerson(sql, recognise(sql, occasion, member.person), Details::Replace);
            if (addMember(sql, occasion, person, member)) {
                ++newcomers;
                continue;
            }
            sql.run("UPDATE members SET team_num = ?, role = ? WHERE occasion_num = ? AND person_num = ?",
                    {teamFor(sql, occasion, member), spell(member.role), occasion, person});
        }
        return newcomers;
    });
}

Done signOut(Archive& archive, const std::string& occasionId, const std::string& personId) {
    return writing(archive, [&](Connection& sql) {
        sql.run("DELETE FROM members WHERE occasion_num = ? AND person_num = ?",
                {requireOccasion(sql, occasionId), requirePerson(sql, personId)});
    });
}

}  // namespace layon::db
