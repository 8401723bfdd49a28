#include "db/hand_over.h"

#include <algorithm>
#include <set>

#include "core/catalog/catalog.h"
#include "core/match/free_text.h"
#include "core/text/text.h"
#include "db/lists.h"
#include "db/matches.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/identities.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"
#include "db/tables/tournament_table.h"
#include "db/tournaments.h"

namespace layon::db {
namespace {

// Adds to a stored tournament the people and the details that another tablet needs.
class Packer {
public:
    Packer(Connection& sql, tournament::HandOver& file, bool isPrivate, Hindrances unready)
        : m_sql{sql},
          m_file{file},
          m_occasion{requireOccasion(sql, file.occasion->id)},
          m_isPrivate{isPrivate},
          m_unready{std::move(unready)} {}

    // Gives how many were left out.
    std::size_t pack() {
        if (m_isPrivate) addDetail(m_file.occasion->id, {"occasions", m_occasion, "checks"});
        for (const tournament::Entrant& entrant : m_file.plan.entrants) {
            if (m_file.plan.terms.isOfPeople)
                addPerson(requirePerson(m_sql, entrant.id));
            else if (const std::optional<Num> team = findWithId(m_sql, ofTeams, entrant.id))
                addTeam(entrant.id, *team);
        }
        for (tournament::KeptSeats& lineup : m_file.lineups) {
            tournament::Seats seats;
            for (const auto& [place, id] : lineup.seats) {
                const std::optional<Num> person = findPersonWithId(m_sql, id);
                if (id.empty() || (person && addPerson(*person)))
                    seats[place] = person ? personAt(m_sql, *person).id : "";
            }
            lineup.seats = std::move(seats);
        }
        return m_leftOut.size();
    }

private:
    void addTeam(const std::string& id, Num team) {
        addDetail(id, {"teams", team, "name"}, true);
        addDetail(id, {"teams", team, "colour"});
        for (const Num person : m_sql.findAll("SELECT person_num FROM members WHERE team_num = ? ORDER BY num", {team}))
            addPerson(person);
    }

    bool addPerson(Num num) {
        const Person person = personAt(m_sql, num);
        if (m_unready.contains(nameKey(person.name))) {
            m_leftOut.insert(num);
            return false;
        }
        if (!m_added.insert(num).second) return true;
        m_file.people.push_back(person);
        addDetail(person.id, {"people", num, "name"}, true);
        const std::optional<Num> member = findMember(m_sql, m_occasion, num);
        if (!member) return true;
        const Row row =
            m_sql
                .rows("SELECT t.id, role FROM members m LEFT JOIN teams t ON t.num = team_num WHERE m.num = ?",
                      {*member})
                .at(0);
        m_file.roster.push_back({person.id, row[0].text(), stampOf(m_sql, {"members", *member, "team_num"}),
                                 parse<Role>(row[1].text()).value_or(Role::Fighter)});
        addDetail(person.id, {"members", *member, "role"}, true);
        if (m_isPrivate)
            for (const SignUpDetail& detail : signUpDetails) addDetail(person.id, {"members", *member, detail.column});
        return true;
    }

    void addDetail(const std::string& id, const Field& field, bool onlyIfCorrected = false) {
        const Stamped value = stampedAt(m_sql, field);
        if (value.stamp > 0 || (!onlyIfCorrected && !value.text.empty()))
            m_file.details.push_back({id, field.column, value.stamp, value.text});
    }

    Connection& m_sql;
    tournament::HandOver& m_file;
    Num m_occasion;
    bool m_isPrivate;
    Hindrances m_unready;
    std::set<Num> m_added;
    std::set<Num> m_leftOut;
};

void takeEnrolment(Connection& sql, Num occasion, const tournament::Enrolment& given, bool mayAdd) {
    const Num person = requirePerson(sql, given.personId);
    const std::optional<Num> team = findWithId(sql, ofTeams, given.teamId);
    std::optional<Num> member = findMember(sql, occasion, person);
    if (!member && mayAdd) member = addMember(sql, occasion, person, team, given.role, personAt(sql, person).name);
    if (member && (team || given.teamId.empty())) takeTeamOf(sql, *member, team, given.stamp);
}

// A name that someone else has here, or that a stored match forbids, is left for a merge of the archives.
void takeName(Connection& sql, Num occasion, const Register& kind, Num num, const Stamped& name) {
    const bool isPerson = &kind == &ofPeople;
    const std::optional<Num> holder =
        isPerson ? findPersonWithName(sql, name.text) : findTeam(sql, occasion, name.text);
    if (holder.value_or(num) != num || !supersedes(name, stampedAt(sql, {kind.table, num, "name"}))) return;
    require(checkName(name.text));
    std::ignore = tentatively(sql, [&] { (isPerson ? renamePerson : renameTeam)(sql, num, name); });
}

// The file names the column, so only those listed here are written.
void takeDetail(Connection& sql, Num occasion, const tournament::Detail& detail) {
    const Stamped value{detail.text, detail.stamp};
    if (const std::optional<Num> team = findWithId(sql, ofTeams, detail.id)) {
        if (detail.name == "name") takeName(sql, occasion, ofTeams, *team, value);
        if (detail.name == "colour") takeField(sql, {"teams", *team, "colour"}, value);
    } else if (const std::optional<Num> person = findPersonWithId(sql, detail.id)) {
        if (detail.name == "name") takeName(sql, occasion, ofPeople, *person, value);
        const std::optional<Num> member = findMember(sql, occasion, *person);
        if (member && detail.name == "role") takeField(sql, {"members", *member, "role"}, value);
        for (const SignUpDetail& known : signUpDetails)
            if (member && detail.name == known.column)
                takePrivateField(sql, *person, {"members", *member, known.column}, value);
    } else if (detail.name == "checks") {
        takeField(sql, {"occasions", occasion, "checks"}, value);
    }
}

}  // namespace

Attempt<HandOverFile> handOverFileOf(Archive& archive, const std::string& id, int field, record::Audience audience) {
    return attempt([&] {
        const StoredTournament stored = require(loadTournament(archive, id));
        const tournament::Terms& terms = stored.tournament.plan.terms;
        if (field < 0 || field > terms.fields)
            stop(Fault::NotFound, Messages::tr("This tournament has no field %1").arg(field));
        const bool isPrivate = audience == record::Audience::Marshal;
        Hindrances unready;
        if (!isPrivate && (*gameNamed(terms.game))->has.combats)
            unready = require(listsOf(archive, stored.occasion.id)).hindrances({});

        HandOverFile file = require(reading(archive, [&](Connection& sql) {
            tournament::HandOver head = readTournament(sql, requireTournament(sql, id));
            head.field = field;
            const std::size_t leftOut = Packer{sql, head, isPrivate, unready}.pack();
            return HandOverFile{writeHandOver(head, audience), leftOut};
        }));
        for (const tournament::Scorecard& claim : stored.tournament.played)
            if (claim.score != tournament::Score::InPlay)
                file.text += '\n' + record::write(require(loadMatch(archive, claim.matchId)), audience);
        return file;
    });
}

Done takeHandOver(Archive& archive, const tournament::HandOver& given) {
    return writing(archive, [&](Connection& sql) {
        if (!given.occasion) stop(Fault::Refused, Messages::tr("The tournament has no event"));
        const Num occasion = meetOccasion(sql, *given.occasion);
        // Where the draw was made, whoever has since been taken off the roster stays off it, and so does a team.
        const bool isOrganisers =
            sql.find("SELECT 1 FROM tournaments WHERE id = ? AND own_field IS NULL", {given.plan.id}).has_value();
        std::set<std::string> strangers;
        for (const Person& person : given.people) {
            if (!findPerson(sql, person)) strangers.insert(person.id);
            meetPerson(sql, person, Details::FillBlanks);
        }
        for (const tournament::Entrant& entrant : given.plan.entrants)
            if (!isOrganisers || given.plan.terms.isOfPeople || findTeamOnceNamed(sql, occasion, entrant.name))
                meetEntrant(sql, occasion, entrant, given.plan.terms.isOfPeople);
        for (const tournament::Enrolment& enrolment : given.roster)
            takeEnrolment(sql, occasion, enrolment, !isOrganisers || strangers.contains(enrolment.personId));
        for (const tournament::Detail& detail : given.details) takeDetail(sql, occasion, detail);
        const Num num = takeTournament(sql, occasion, given);
        if (given.field > 0)
            sql.run("UPDATE tournaments SET own_field = ? WHERE num = ? AND own_field NOT NULL", {given.field, num});
    });
}

}  // namespace layon::db
