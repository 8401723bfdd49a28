#include "db/tables/tournament_table.h"

#include <algorithm>

#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

using tournament::HandOver;
using tournament::KeptSeats;

tournament::Entrant entrantAt(Connection& sql, Num num, bool isPerson) {
    const Row row = sql.rows(isPerson ? "SELECT name, id, '' FROM people WHERE num = ?"
                                      : "SELECT name, id, colour FROM teams WHERE num = ?",
                             {num})
                        .at(0);
    return {row[0].text(), row[1].text(), parse<Tincture>(row[2].text())};
}

Num meetTeam(Connection& sql, Num occasion, const std::string& name, const std::string& id) {
    std::optional<Num> team = findWithId(sql, ofTeams, id);
    if (!team) team = findTeamOnceNamed(sql, occasion, name);
    if (!team) return addTeam(sql, occasion, name, id);
    addAlias(sql, ofTeams, *team, id);
    return *team;
}

// Files with one stamp may each leave out others who were not ready, so they add up.
void takeLineup(Connection& sql, Num num, KeptSeats lineup, const std::vector<KeptSeats>& stored) {
    if (const auto ours = std::ranges::find(stored, lineup.entrant, &KeptSeats::entrant); ours != stored.end()) {
        if (ours->stamp > lineup.stamp) return;
        if (ours->stamp == lineup.stamp) lineup.seats.insert(ours->seats.begin(), ours->seats.end());
    }
    sql.run("INSERT OR REPLACE INTO lineups (tournament_num, seed, line) VALUES (?, ?, ?)",
            {num, lineup.entrant, lineOf(lineup)});
}

}  // namespace

Num requireTournament(Connection& sql, const std::string& id) {
    if (const auto num = sql.find("SELECT num FROM tournaments WHERE id = ?", {id})) return *num;
    stop(Fault::NotFound, Messages::tr("The archive has no tournament %1").arg(QString::fromStdString(id)));
}

HandOver readTournament(Connection& sql, Num num) {
    const Row row = sql.rows("SELECT plan, occasion_num, own_field FROM tournaments WHERE num = ?", {num}).at(0);
    std::string lines = row[0].text();
    for (const Row& each : sql.rows(R"(SELECT line FROM lineups WHERE tournament_num = ?
                                       UNION ALL SELECT line FROM rulings WHERE tournament_num = ?)",
                                    {num, num}))
        lines += each[0].text();
    lines += tournament::endOfHead;
    std::string_view text = lines;
    std::size_t count = 0;
    record::Read<HandOver> stored = tournament::readHandOver(text, count);
    if (!stored)
        stop(Fault::Refused, Messages::tr("A stored tournament cannot be read: %1")
                                 .arg(QString::fromStdString(explain(stored.error().refusal))));

    stored->occasion = occasionAt(sql, row[1].number());
    stored->field = static_cast<int>(row[2].number());
    const bool isOfPeople = stored->plan.terms.isOfPeople;
    for (tournament::Entrant& entrant : stored->plan.entrants)  // A team that has been removed keeps its first name.
        if (const std::optional<Num> known = findWithId(sql, isOfPeople ? ofPeople : ofTeams, entrant.id))
            entrant = entrantAt(sql, *known, isOfPeople);
    return std::move(*stored);
}

Num takeTournament(Connection& sql, Num occasion, const HandOver& given) {
    const tournament::Plan& plan = given.plan;
    std::optional<Num> num = sql.find("SELECT num FROM tournaments WHERE id = ?", {plan.id});
    if (!num) {
        num = sql.insert("INSERT INTO tournaments (id, occasion_num, plan, own_field) VALUES (?, ?, ?, 0)",
                         {plan.id, occasion, tournament::linesOf(plan)});
    }
    const HandOver ours = readTournament(sql, *num);
    if (ours.plan.terms != plan.terms || ours.plan.entrants.size() != plan.entrants.size())
        stop(Fault::Refused, Messages::tr("This tournament has the id of one in the archive, but another draw"));
    for (const tournament::Ruling& ruling : given.rulings) takeRuling(sql, *num, ruling);
    for (const KeptSeats& lineup : given.lineups) takeLineup(sql, *num, lineup, ours.lineups);
    return *num;
}

void takeRuling(Connection& sql, Num num, const tournament::Ruling& ruling) {
    sql.run("INSERT OR IGNORE INTO rulings (tournament_num, id, line) VALUES (?, ?, ?)",
            {num, ruling.id, lineOf(ruling)});
}

std::map<tournament::Seed, tournament::Seats> seatsIn(Connection& sql, const HandOver& stored) {
    std::map<tournament::Seed, tournament::Seats> named;
    for (const KeptSeats& lineup : stored.lineups) {
        for (const auto& [place, id] : lineup.seats) {
            const std::optional<Num> person = findPersonWithId(sql, id);
            if (person || id.empty()) named[lineup.entrant][place] = person ? personAt(sql, *person).name : "";
        }
    }
    return named;
}

void keepSeats(Connection& sql, Num num, tournament::Seed entrant, tournament::Seats seats) {
    for (auto& [place, person] : seats)
        if (!person.empty()) person = personAt(sql, meetPerson(sql, {person}, Details::FillBlanks)).id;
    const std::vector<KeptSeats> stored = readTournament(sql, num).lineups;
    const auto ours = std::ranges::find(stored, entrant, &KeptSeats::entrant);
    const KeptSeats before = ours == stored.end() ? KeptSeats{} : *ours;
    if (seats != before.seats) takeLineup(sql, num, {entrant, stampAfter(before.stamp), std::move(seats)}, stored);
}

tournament::Entrant meetEntrant(Connection& sql, Num occasion, const tournament::Entrant& entrant, bool isPerson) {
    return entrantAt(sql,
                     isPerson ? meetPerson(sql, {entrant.name, entrant.id}, Details::FillBlanks)
                              : meetTeam(sql, occasion, entrant.name, entrant.id),
                     isPerson);
}

void takeTournamentsFrom(Connection& source, Connection& sql, const std::map<Num, Num>& occasions) {
    for (const Row& row : source.rows("SELECT num, occasion_num FROM tournaments ORDER BY num"))
        takeTournament(sql, occasions.at(row[1].number()), readTournament(source, row[0].number()));
}

}  // namespace layon::db
