#include "db/incidents.h"

#include "core/match/free_text.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/incident_table.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

const std::string overruled = "overruled";

struct Involved {
    std::optional<Num> person;
    std::optional<Num> member;
    Stamp erasure = 0;
};

std::optional<Num> occasionOf(Connection& sql, const Setup& match) {
    return match.occasion ? findOccasionWithId(sql, match.occasion->id) : std::nullopt;
}

Involved involved(Connection& sql, const Setup& match, const std::string& name) {
    if (name.empty()) return {};
    const Num person = meetPerson(sql, {name}, Details::FillBlanks);
    const std::optional<Num> occasion = occasionOf(sql, match);
    return {person, occasion ? findMember(sql, *occasion, person) : std::nullopt, erasureOf(sql, person)};
}

Num addEntry(Connection& sql, const Setup& match, const std::string& time, const std::string& kind, const Involved& who,
             const Involved& opponent) {
    return sql.insert(
        R"(INSERT INTO incidents (id, kind, made_ms, time, occasion_num, match_id, person_num, opponent_num)
                         VALUES (?, ?, ?, ?, ?, ?, ?, ?))",
        {newId(), kind, stampAfter(std::max(who.erasure, opponent.erasure)), time, occasionOf(sql, match), match.id,
         who.person, opponent.person});
}

// One belongs to the event that its match is at now.
std::vector<Row> entriesIn(Connection& sql, const IncidentScope& scope, bool areOverrules) {
    const std::string query =
        R"(SELECT i.id, time, match_id, kind, remedy, p.name, o.name, piece, weapons, account, response
        FROM incidents i LEFT JOIN people p ON p.num = person_num LEFT JOIN people o ON o.num = opponent_num
        LEFT JOIN matches m ON m.id = match_id WHERE kind <> 'erased' AND (kind = 'overruled') = ? AND )";
    if (!scope.matchId.empty())
        return sql.rows(query + "match_id = ? ORDER BY time, i.id", {areOverrules, scope.matchId});
    const auto occasion =
        scope.occasionId.empty() ? std::nullopt : std::optional{requireOccasion(sql, scope.occasionId)};
    return sql.rows(query + "iif(m.num IS NULL, i.occasion_num, m.occasion_num) IS ? ORDER BY time, made_ms",
                    {areOverrules, occasion});
}

}  // namespace

Done noteIncident(Archive& archive, const Setup& match, const std::string& time, const Incident& incident) {
    return writing(archive, [&](Connection& sql) {
        const Involved who = involved(sql, match, incident.fighter);
        const Involved opponent = involved(sql, match, incident.opponent);
        std::string weapons;
        for (const std::optional<Num> member : {who.member, opponent.member})
            if (const std::string form = sql.value("SELECT weapon FROM members WHERE num = ?", {member}).text();
                !form.empty())
                weapons += (weapons.empty() ? "" : "; ") + form;
        sql.run("UPDATE incidents SET piece = ?, remedy = ?, weapons = ? WHERE num = ?",
                {incident.piece, spell(incident.remedy), weapons,
                 addEntry(sql, match, time, spell(incident.trouble), who, opponent)});
        if (who.member && incident.putsOut())
            correctField(sql, {"members", *who.member, "withdrawn"}, ticked, who.erasure);
    });
}

Done noteOverrule(Archive& archive, const Setup& match, const Overrule& overrule) {
    return writing(archive, [&](Connection& sql) {
        const Num num = addEntry(sql, match, overrule.time, overruled, involved(sql, match, overrule.name), {});
        sql.run("UPDATE incidents SET account = ? WHERE num = ?", {overrule.hindrance, num});
    });
}

Attempt<std::vector<StoredIncident>> incidentsOf(Archive& archive, const IncidentScope& scope) {
    return reading(archive, [&](Connection& sql) {
        std::vector<StoredIncident> incidents;
        for (const Row& row : entriesIn(sql, scope, false))
            incidents.push_back(
                {row[0].text(),
                 row[1].text(),
                 row[2].text(),
                 {parse<Trouble>(row[3].text()).value_or(Trouble{}), parse<Remedy>(row[4].text()).value_or(Remedy{}),
                  row[5].text(), row[6].text(), row[7].text()},
                 {row[8].text(), row[9].text(), row[10].text()}});
        return incidents;
    });
}

Attempt<std::vector<Overrule>> overrulesOf(Archive& archive, const IncidentScope& scope) {
    return reading(archive, [&](Connection& sql) {
        std::vector<Overrule> overrules;
        for (const Row& row : entriesIn(sql, scope, true))
            overrules.push_back({row[1].text(), row[5].text(), row[9].text()});
        return overrules;
    });
}

Done correctIncident(Archive& archive, const StoredIncident& corrected) {
    return writing(archive, [&](Connection& sql) {
        const auto num = sql.find("SELECT num FROM incidents WHERE id = ? AND kind <> 'erased'", {corrected.id});
        if (!num) stop(Fault::NotFound, Messages::tr("That incident is not in the archive"));
        const auto& [weapons, account, response] = corrected.details;
        const std::array texts{spell(corrected.incident.trouble), spell(corrected.incident.remedy), weapons, account,
                               response};
        for (std::size_t index = 0; index < texts.size(); ++index) {
            require(checkNote(texts[index]));
            correctField(sql, {"incidents", *num, incidentDetails[index]}, texts[index]);
        }
    });
}

}  // namespace layon::db
