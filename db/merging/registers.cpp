#include "db/merging/registers.h"

#include <algorithm>
#include <functional>
#include <set>

#include "db/people.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/erasing.h"
#include "db/tables/identities.h"
#include "db/tables/incident_table.h"
#include "db/tables/member_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"
#include "db/tables/tournament_table.h"

namespace layon::db {
namespace {

// People, or one event's teams: no two of them have one name.
struct Named {
    const Register& kind;
    Num ourScope = 0;
    Num theirScope = 0;
    std::function<std::optional<Num>(const std::string& name)> find;
    std::function<std::optional<Num>(const std::string& name, const std::string& id)> add;
    void (*rename)(Connection&, Num, const Stamped&) = nullptr;
    void (*join)(Connection&, Num duplicate, Num kept) = nullptr;
};

using Counterparts = std::map<Num, Num>;  // Our number for each of theirs.

class RegisterMerger {
public:
    RegisterMerger(Connection& sql, Archive& other) : m_sql(sql), m_other(other), m_source(other.connection()) {}

    RegistersMerged merge() && {
        const std::string erasures =
            "SELECT count(*) || ' ' || ifnull(sum(at_ms), 0) FROM corrections WHERE field = 'erasure'";
        const std::string erasedBefore = m_sql.value(erasures).text();
        mergePeople();
        mergeOccasions();
        takeTournamentsFrom(m_source, m_sql, m_occasions);
        const bool hasErasedIncidents = takeIncidentsFrom(m_source, m_sql, m_people, m_occasions);
        m_merged.hasErased = m_sql.value(erasures).text() != erasedBefore || m_hasJoinedErased || hasErasedIncidents;
        for (const Row& row : m_source.rows("SELECT root, digest FROM erased_notes"))
            if (eraseText(m_sql, row[0].text(), row[1].text())) m_merged.hasErased = true;
        return std::move(m_merged);
    }

private:
    void mergePeople() {
        std::set<std::string> listed;  // The others come with their matches.
        for (const Person& person : require(listPeople(m_other))) listed.insert(person.id);
        const auto add = [&](const std::string& name, const std::string& id) {
            return listed.contains(id) ? std::optional{addPerson(m_sql, name, id)} : std::nullopt;
        };
        const auto find = [&](const std::string& name) { return findPersonWithName(m_sql, name); };
        m_people = mergeNamed({ofPeople, 0, 0, find, add, renamePerson, joinPeople});

        for (const auto& [theirs, ours] : m_people) {
            takeDetailsFrom(m_source, theirs, m_sql, ours);
            const Person kept = personAt(m_sql, ours);
            const Person given = personAt(m_source, theirs);
            for (const auto detail : contradictions(kept, given)) {
                const auto known = std::ranges::find(publicDetails, detail, &PersonDetail::member);
                if (stampOf(m_sql, {"people", ours, known == publicDetails.end() ? "modern_name" : known->column}) > 0)
                    continue;
                m_merged.remarks
                    << Messages::tr(
                           "The other archive has other details for %1. Ours are kept: correct them if they are wrong")
                           .arg(QString::fromStdString(kept.name));
                break;
            }
        }
    }

    void mergeOccasions() {
        const std::vector<Identity> theirs = identitiesIn(m_source, ofOccasions);
        const auto same = identify(theirs, identitiesIn(m_sql, ofOccasions));
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            const Num their = theirs[index].num;
            const Num our = same[index].empty() ? addOccasion(m_sql, occasionAt(m_source, their))
                                                : requireOccasion(m_sql, same[index].front());
            m_occasions[their] = our;
            takeOccasionFrom(m_source, their, m_sql, our);
            learnIdentity(m_sql, ofOccasions, our, theirs[index]);
            mergeRoster(their, our, mergeTeams(their, our));
        }
    }

    Counterparts mergeTeams(Num theirOccasion, Num occasion) {
        const auto find = [&](const std::string& name) { return findTeam(m_sql, occasion, name); };
        const auto add = [&](const std::string& name, const std::string& id) {
            return addTeam(m_sql, occasion, name, id);
        };
        Counterparts teams = mergeNamed({ofTeams, occasion, theirOccasion, find, add, renameTeam, joinTeams});
        for (const auto& [theirs, ours] : teams)
            takeField(m_sql, {"teams", ours, "colour"}, stampedAt(m_source, {"teams", theirs, "colour"}));
        followTeamsOf(m_sql, occasion);
        return teams;
    }

    void mergeRoster(Num theirOccasion, Num occasion, const Counterparts& teams) {
        for (const Row& row : m_source.rows(
                 "SELECT num, person_num, team_num, role, signed_as FROM members WHERE occasion_num = ? ORDER BY num",
                 {theirOccasion})) {
            const auto person = m_people.find(row[1].number());
            if (person == m_people.end()) continue;
            const auto team = row[2].isNull() ? std::nullopt : std::optional{teams.at(row[2].number())};
            std::optional<Num> member = findMember(m_sql, occasion, person->second);
            if (!member) {
                const Role role = parse<Role>(row[3].text()).value_or(Role::Fighter);
                member = addMember(m_sql, occasion, person->second, team, role, row[4].text());
            }
            takeMemberFrom(m_source, row[0].number(), m_sql, *member, team);
        }
    }

    // Joining two of ours changes a number, so they go by their ids until every name is settled.
    Counterparts mergeNamed(const Named& named) {
        const std::vector<Identity> theirs = identitiesIn(m_source, named.kind, named.theirScope);
        const auto same = identify(theirs, identitiesIn(m_sql, named.kind, named.ourScope));
        std::vector<std::pair<std::string, Stamped>> names;
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            if (same[index].empty()) continue;
            for (const std::string& id : std::span{same[index]}.subspan(1)) joinOurs(named, same[index].front(), id);
            names.emplace_back(same[index].front(), nameOf(m_source, named, theirs[index].num));
        }
        takeNames(named, std::move(names));

        Counterparts counterparts;
        for (std::size_t index = 0; index < theirs.size(); ++index) {
            const Stamped name = nameOf(m_source, named, theirs[index].num);
            std::optional<Num> our = same[index].empty() ? named.find(name.text) : ourNum(named, same[index].front());
            if (!our) our = named.add(name.text, theirs[index].ids.front());
            if (!our) continue;
            if (same[index].empty()) raiseStamp(m_sql, {named.kind.table, *our, "name"}, name.stamp);
            learnIdentity(m_sql, named.kind, *our, theirs[index], named.ourScope);
            counterparts[theirs[index].num] = *our;
        }
        return counterparts;
    }

    void joinOurs(const Named& named, const std::string& oneId, const std::string& otherId) {
        Num kept = ourNum(named, oneId);
        Num duplicate = ourNum(named, otherId);
        if (kept == duplicate) return;
        if (supersedes(nameOf(m_sql, named, duplicate), nameOf(m_sql, named, kept))) std::swap(kept, duplicate);
        orRemark([&] { join(named, duplicate, kept); });
    }

    // One name may have to be given up before another can take it. If it is not, the two who have it are one.
    void takeNames(const Named& named, std::vector<std::pair<std::string, Stamped>> names) {
        for (bool mayJoin = false; !names.empty();) {
            const std::size_t settled = std::erase_if(names, [&](const auto& each) {
                const Num num = ourNum(named, each.first);
                const Stamped& name = each.second;
                if (!supersedes(name, nameOf(m_sql, named, num))) return true;
                const Num holder = named.find(name.text).value_or(num);
                if (holder != num && !mayJoin) return false;
                orRemark([&] {
                    if (holder != num && m_waiting.contains(holder))
                        stop(Fault::Refused,
                             Messages::tr("%1 is still another's name").arg(QString::fromStdString(name.text)));
                    if (holder != num) join(named, holder, num);
                    named.rename(m_sql, num, name);
                });
                m_waiting.erase(num);
                return true;
            });
            mayJoin = settled == 0;
            m_waiting.clear();
            for (const auto& [id, name] : names) m_waiting.insert(ourNum(named, id));
        }
    }

    void join(const Named& named, Num duplicate, Num kept) {
        if (&named.kind == &ofPeople && erasureOf(m_sql, duplicate) != erasureOf(m_sql, kept)) m_hasJoinedErased = true;
        named.join(m_sql, duplicate, kept);
    }

    void orRemark(const std::function<void()>& work) {
        if (const Done done = tentatively(m_sql, work); !done)
            m_merged.remarks
                << Messages::tr("A correction in the other archive was not taken. %1").arg(done.error().message);
    }

    Num ourNum(const Named& named, const std::string& id) const { return *findWithId(m_sql, named.kind, id); }

    static Stamped nameOf(Connection& sql, const Named& named, Num num) {
        return stampedAt(sql, {named.kind.table, num, "name"});
    }

    Connection& m_sql;
    Archive& m_other;
    Connection& m_source;
    Counterparts m_people;
    Counterparts m_occasions;
    std::set<Num> m_waiting;  // Those whose new name is held by another.
    bool m_hasJoinedErased = false;
    RegistersMerged m_merged;
};

}  // namespace

RegistersMerged mergeRegisters(Connection& sql, Archive& other) { return RegisterMerger{sql, other}.merge(); }

}  // namespace layon::db
