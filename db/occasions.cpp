#include "db/occasions.h"

#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"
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

std::optional<Num> teamFor(Connection& sql, Num occasion, const Member& member) {
    if (isBlank(member.team)) return std::nullopt;
    const std::optional<Num> team = findTeamOnceNamed(sql, occasion, member.team);
    return team ? *team : addTeam(sql, occasion, member.team);
}

Num requireTeam(Connection& sql, Num occasion, const std::string& name) {
    if (const std::optional<Num> team = findTeam(sql, occasion, name)) return *team;
    stop(Fault::NotFound, Messages::tr("This event has no team called %1").arg(QString::fromStdString(name)));
}

}  // namespace

Attempt<std::vector<OccasionSummary>> listOccasions(Archive& archive, std::optional<std::size_t> limit) {
    return reading(archive, [&](Connection& sql) {
        const std::string query = "SELECT " + occasionColumns + R"(,
                (SELECT count(*) FROM matches WHERE occasion_num = o.num AND binned = 0 AND rivalry <> 3),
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
        if (known) correctOccasion(sql, *known, occasion);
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
             sql.rows("SELECT name, colour, id FROM teams WHERE occasion_num = ? ORDER BY num", {occasion}))
            teams.push_back({row[0].text(), parse<Tincture>(row[1].text()), row[2].text()});
        return teams;
    });
}

Done saveTeam(Archive& archive, const std::string& occasionId, const OccasionTeam& team,
              const std::string& formerName) {
    return writing(archive, [&](Connection& sql) {
        require(checkName(team.name));
        const Num occasion = requireOccasion(sql, occasionId);
        const std::optional<Num> former = findTeam(sql, occasion, formerName);
        const std::optional<Num> namesake = findTeam(sql, occasion, team.name);
        if (former && namesake && former != namesake) {
            stop(Fault::Refused,
                 Messages::tr("This event already has a team called %1. If they are one team, join them")
                     .arg(QString::fromStdString(team.name)));
        }
        const Num num = former ? *former : namesake ? *namesake : addTeam(sql, occasion, team.name);
        correctField(sql, {"teams", num, "colour"}, team.colour ? spell(*team.colour) : std::string{});

        // A name that only the event's matches have can be corrected too.
        const Stamped before = stampedAt(sql, {"teams", num, "name"});
        if (before.text == team.name && (formerName.empty() || formerName == team.name)) return;
        if (!formerName.empty()) addFormerName(sql, ofTeams, num, nameKey(formerName), occasion);
        renameTeam(sql, num, {team.name, stampAfter(before.stamp)});
    });
}

Done joinTeams(Archive& archive, const std::string& occasionId, const std::string& duplicateName,
               const std::string& keptName) {
    return writing(archive, [&](Connection& sql) {
        const Num occasion = requireOccasion(sql, occasionId);
        const Num duplicate = requireTeam(sql, occasion, duplicateName);
        const Num kept = requireTeam(sql, occasion, keptName);
        if (duplicate == kept) return;
        joinTeams(sql, duplicate, kept);
        stampNow(sql, {"teams", kept, "name"});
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
            const std::optional<Num> team = teamFor(sql, occasion, member);
            if (const std::optional<Num> known = findMember(sql, occasion, person)) {
                correctTeamOf(sql, *known, team);
                correctField(sql, {"members", *known, "role"}, spell(member.role));
            } else {
                addMember(sql, occasion, person, team, member.role, member.person.name);
                ++newcomers;
            }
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
