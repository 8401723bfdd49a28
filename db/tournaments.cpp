#include "db/tournaments.h"

#include <algorithm>
#include <set>

#include "core/lineup/plans.h"
#include "core/match/pairing_tag.h"
#include "core/text/text.h"
#include "db/counter.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/match_table.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/tournament_table.h"

namespace layon::db {
namespace {

// Each team starts with the line-up of its latest match at the event.
void keepEarlierLineups(Connection& sql, Num num, Num occasion, const tournament::Plan& plan) {
    const std::string query = R"(SELECT num, white, black FROM matches JOIN summaries ON match_num = num
        WHERE occasion_num = ? AND game = ? AND NOT binned AND NOT practice AND rivalry <> 3 ORDER BY started_ms DESC, num DESC)";
    std::set<tournament::Seed> linedUp;
    for (const Row& row : sql.rows(query, {occasion, plan.terms.game})) {
        for (const Team side : bothTeams) {
            const auto seed = tournament::seedNamed(plan, row[side == Team::White ? 1 : 2].text());
            if (!seed || linedUp.contains(*seed)) continue;
            const std::optional<Match> match = readMatchIfSound(sql, row[0].number());
            if (!match || !match->setup().position.empty()) continue;
            keepSeats(sql, num, *seed, tournament::seatsOf(withLateArrivals(*match), side));
            linedUp.insert(*seed);
        }
    }
}

void putOnRoster(Connection& sql, Num occasion, const tournament::Entrant& entrant) {
    const Num person = requirePerson(sql, entrant.id);
    if (!findMember(sql, occasion, person)) addMember(sql, occasion, person, std::nullopt, Role::Leader, entrant.name);
}

}  // namespace

Attempt<std::string> drawTournament(Archive& archive, const Occasion& occasion, const tournament::Plan& plan) {
    return writing(archive, [&](Connection& sql) {
        require(tournament::checkPlan(plan));
        const Num event = meetOccasion(sql, occasion);
        tournament::HandOver drawn{plan};
        drawn.plan.id = newId();
        std::set<std::string> entered;
        for (tournament::Entrant& entrant : drawn.plan.entrants) {
            entrant = meetEntrant(sql, event, entrant, plan.terms.isOfPeople);
            if (!entered.insert(entrant.id).second)
                stop(Fault::Refused, Messages::tr("%1 is entered twice").arg(QString::fromStdString(entrant.name)));
            if (plan.terms.isOfPeople) putOnRoster(sql, event, entrant);
        }
        const Num num = takeTournament(sql, event, drawn);
        sql.run("UPDATE tournaments SET own_field = NULL WHERE num = ?", {num});
        if (!plan.terms.isOfPeople) keepEarlierLineups(sql, num, event, drawn.plan);
        return drawn.plan.id;
    });
}

Attempt<std::vector<tournament::Plan>> listTournaments(Archive& archive, const std::string& occasionId) {
    return reading(archive, [&](Connection& sql) {
        const Value occasion = occasionId.empty() ? Value{} : Value{requireOccasion(sql, occasionId)};
        std::vector<tournament::Plan> plans;
        for (const Num num : sql.findAll(
                 "SELECT num FROM tournaments WHERE occasion_num = ifnull(?, occasion_num) ORDER BY num", {occasion}))
            plans.push_back(readTournament(sql, num).plan);
        return plans;
    });
}

Attempt<StoredTournament> loadTournament(Archive& archive, const std::string& id) {
    return attempt([&] {
        tournament::HandOver stored =
            require(reading(archive, [&](Connection& sql) { return readTournament(sql, requireTournament(sql, id)); }));
        StoredTournament loaded{
            {std::move(stored.plan), {}, std::move(stored.rulings)}, *stored.occasion, stored.field};
        for (const CountedMatch& match :
             require(figuresOf(archive, {.occasionId = loaded.occasion.id, .withPractice = false}, usualCounter())))
            if (std::optional<tournament::Scorecard> claim = claimOf(match, id))
                loaded.tournament.played.push_back(std::move(*claim));
        return loaded;
    });
}

Done addRuling(Archive& archive, const std::string& id, const tournament::Ruling& ruling) {
    const Attempt<MatchSummary> match = summaryOf(archive, ruling.claim.matchId);
    if (match && match->rivalry != Rivalry::None)
        if (Done chosen = chooseCopy(archive, match->id); !chosen) return chosen;
    return writing(archive, [&](Connection& sql) {
        const Num num = requireTournament(sql, id);
        tournament::Ruling made = ruling;
        for (const tournament::Ruling& earlier : readTournament(sql, num).rulings)
            made.stamp = std::max(made.stamp, earlier.stamp);
        made.stamp = stampAfter(made.stamp);
        made.id = newId();
        takeRuling(sql, num, made);
    });
}

Done removeTournament(Archive& archive, const std::string& id) {
    return writing(archive, [&](Connection& sql) {
        sql.run("DELETE FROM tournaments WHERE num = ?", {requireTournament(sql, id)});
    });
}

Attempt<Setup> setupOfPairing(Archive& archive, const std::string& id, std::size_t pairing) {
    return attempt([&] {
        const StoredTournament stored = require(loadTournament(archive, id));
        const tournament::State state = stateOf(stored.tournament);
        if (pairing >= state.pairings.size())
            stop(Fault::NotFound, Messages::tr("This tournament has no match %1").arg(pairing + 1));
        const auto seats = require(reading(
            archive, [&](Connection& sql) { return seatsIn(sql, readTournament(sql, requireTournament(sql, id))); }));
        Setup setup = setupOf(stored.tournament.plan, state, pairing, seats);
        setup.occasion = stored.occasion;
        return setup;
    });
}

Done keepLineups(Archive& archive, const Setup& pairing) {
    const std::optional<PairingTag> tag = pairingOf(pairing);
    if (!tag || !pairing.position.empty()) return {};
    return writing(archive, [&](Connection& sql) {
        const Num num = requireTournament(sql, tag->tournamentId);
        const tournament::Plan plan = readTournament(sql, num).plan;
        if (plan.terms.isOfPeople || plan.terms.game != pairing.game) return;
        for (const Team side : bothTeams)
            if (const auto seed = tournament::seedNamed(plan, pairing.teams[side].name))
                keepSeats(sql, num, *seed, tournament::seatsOf(pairing, side));
    });
}

}  // namespace layon::db
