#include "db/tables/renaming.h"

#include <algorithm>

#include "core/text/text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
#include "db/tables/match_table.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

// Names bear on rules 1.3 and 11.1, so each match that could be replayed before must still be.
void respell(Connection& sql, Num match, Num person, const std::string& name) {
    const std::optional<Match> before = readMatchIfSound(sql, match);
    // Between two people, a side is called after its leader.
    sql.run(R"(INSERT OR REPLACE INTO team_names (match_num, team, name)
               SELECT match_num, substr(slot, 8), ? FROM mentions JOIN summaries USING (match_num) WHERE match_num = ?
               AND person_num = ? AND (slot, spelling) IN (VALUES ('leader white', white), ('leader black', black)))",
            {name, match, person});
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

Num occasionOfTeam(Connection& sql, Num team) {
    return sql.value("SELECT occasion_num FROM teams WHERE num = ?", {team}).number();
}

// Standings tell teams apart by name, so the event's matches follow.
void followTeams(Connection& sql, Num match) {
    const std::string query =
        "SELECT occasion_num, white, black FROM matches JOIN summaries ON match_num = num WHERE num = ?";
    for (const Row& row : sql.rows(query, {match})) {
        if (row[0].isNull()) return;
        for (const Team side : bothTeams) {
            const std::string had = row[side == Team::White ? 1 : 2].text();
            const std::optional<Num> team = findTeamOnceNamed(sql, row[0].number(), had);
            const Stamped name = team ? stampedAt(sql, {"teams", *team, "name"}) : Stamped{};
            if (name.stamp == 0 || name.text == had) continue;
            sql.run("INSERT OR REPLACE INTO team_names (match_num, team, name) VALUES (?, ?, ?)",
                    {match, spell(side), name.text});
            if (const std::optional<Match> renamed = readMatchIfSound(sql, match)) summarise(sql, match, *renamed);
        }
    }
}

bool haveMet(Connection& sql, Num occasion, Num one, Num another) {
    const std::string query = R"(SELECT white, black FROM matches JOIN summaries ON match_num = num
                                 WHERE occasion_num = ? AND NOT binned)";
    return std::ranges::any_of(sql.rows(query, {occasion}), [&](const Row& row) {
        const std::array sides{findTeam(sql, occasion, row[0].text()), findTeam(sql, occasion, row[1].text())};
        return (sides[0] == one && sides[1] == another) || (sides[0] == another && sides[1] == one);
    });
}

}  // namespace

void renamePerson(Connection& sql, Num person, const Stamped& name) {
    const std::string before = personAt(sql, person).name;
    raiseStamp(sql, {"people", person, "name"}, name.stamp);
    sql.run("UPDATE people SET name = ?, name_key = ?, search_key = ? WHERE num = ?",
            {name.text, nameKey(name.text), searchKey(name.text), person});
    claimName(sql, ofPeople, nameKey(name.text));
    addFormerName(sql, ofPeople, person, nameKey(before));
    for (const Num match : matchesNaming(sql, person)) respell(sql, match, person, name.text);
}

void joinPeople(Connection& sql, Num duplicate, Num kept) {
    const std::vector<Num> matches = matchesNaming(sql, duplicate);
    sql.run("UPDATE mentions SET person_num = ? WHERE person_num = ?", {kept, duplicate});
    sql.run("UPDATE incidents SET person_num = ? WHERE person_num = ?", {kept, duplicate});
    sql.run("UPDATE incidents SET opponent_num = ? WHERE opponent_num = ?", {kept, duplicate});
    sql.run("UPDATE OR IGNORE members SET person_num = ? WHERE person_num = ?", {kept, duplicate});
    takeDetailsFrom(sql, duplicate, sql, kept);
    for (const Row& twice :
         sql.rows("SELECT num, occasion_num, team_num FROM members WHERE person_num = ?", {duplicate})) {
        const std::optional<Num> team = twice[2].isNull() ? std::nullopt : std::optional{twice[2].number()};
        takeMemberFrom(sql, twice[0].number(), sql, *findMember(sql, twice[1].number(), kept), team);
    }
    sql.run("DELETE FROM members WHERE person_num = ?", {duplicate});
    if (const Stamp erasure = erasureOf(sql, kept)) eraseUpTo(sql, kept, erasure);
    raiseStamp(sql, {"people", kept, "name"}, stampOf(sql, {"people", duplicate, "name"}));
    absorb(sql, ofPeople, duplicate, kept);

    const std::string name = personAt(sql, kept).name;
    for (const Num match : matches) respell(sql, match, kept, name);
}

void renameTeam(Connection& sql, Num team, const Stamped& name) {
    const Num occasion = occasionOfTeam(sql, team);
    const std::string before = stampedAt(sql, {"teams", team, "name"}).text;
    raiseStamp(sql, {"teams", team, "name"}, name.stamp);
    sql.run("UPDATE teams SET name = ?, name_key = ? WHERE num = ?", {name.text, nameKey(name.text), team});
    claimName(sql, ofTeams, nameKey(name.text), occasion);
    addFormerName(sql, ofTeams, team, nameKey(before), occasion);
    followTeamsOf(sql, occasion);
}

void joinTeams(Connection& sql, Num duplicate, Num kept) {
    const Num occasion = occasionOfTeam(sql, kept);
    const Stamped gone = stampedAt(sql, {"teams", duplicate, "name"});
    if (haveMet(sql, occasion, duplicate, kept)) {
        stop(Fault::Refused, Messages::tr("%1 and %2 have played each other, so they cannot be one team")
                                 .arg(QString::fromStdString(gone.text),
                                      QString::fromStdString(stampedAt(sql, {"teams", kept, "name"}).text)));
    }
    sql.run("UPDATE members SET team_num = ? WHERE team_num = ?", {kept, duplicate});
    takeField(sql, {"teams", kept, "colour"}, {stampedAt(sql, {"teams", duplicate, "colour"}).text});
    raiseStamp(sql, {"teams", kept, "name"}, std::max<Stamp>(gone.stamp, 1));
    absorb(sql, ofTeams, duplicate, kept, occasion);
    followTeamsOf(sql, occasion);
}

void followCorrections(Connection& sql, Num match) {
    const std::string query = R"(SELECT DISTINCT p.num, name FROM mentions JOIN people p ON p.num = person_num
        JOIN corrections c ON subject = 'people' AND c.num = p.num AND field = 'name'
        WHERE match_num = ? AND spelling <> name)";
    for (const Row& row : sql.rows(query, {match}))
        std::ignore = tentatively(sql, [&] { respell(sql, match, row[0].number(), row[1].text()); });
    followTeams(sql, match);
}

void followTeamsOf(Connection& sql, Num occasion) {
    for (const Num match : sql.findAll("SELECT num FROM matches WHERE occasion_num = ?", {occasion}))
        followTeams(sql, match);
}

}  // namespace layon::db
