#include "app/reports/marshals_report.h"

#include <algorithm>
#include <set>

#include "app/reports/words.h"
#include "core/review/figures.h"
#include "core/review/headline.h"
#include "core/text/text.h"
#include "db/incidents.h"
#include "db/lists.h"
#include "db/people.h"

namespace layon::reports {
namespace {

using review::Table;

Table facts(const Phrase& title) { return {said(title), {{"", false, 2}, {"", false, 7}}}; }

void addFact(Table& table, const Phrase& name, const std::string& value) {
    table.rows.push_back({{said(name), value}});
}

Phrase nameOfStyle(CombatStyle style) {
    switch (style) {
    case CombatStyle::Armoured: return Phrase{"Armoured"};
    case CombatStyle::Rapier: return Phrase{"Rapier"};
    case CombatStyle::Padded: break;
    }
    return Phrase{"Padded weapons"};
}

std::string dayAndTime(std::string time) {
    std::ranges::replace(time, 'T', ' ');
    return time.substr(0, std::string_view{"2026-09-12 14:05"}.size());
}

struct Clerk {
    db::Archive& archive;
    const db::Lists& lists;
    std::span<const Match> matches;

    std::string bothNames(const std::string& name) const {
        const Person person = db::personWithName(archive, name).value_or(std::nullopt).value_or(Person{name});
        return person.modernName.empty() ? name : said(Phrase{"%1 (%2)", {name, person.modernName}});
    }

    template <typename Test>
    std::string count(Test test) const {
        return spell(std::ranges::count_if(lists.entrants, test));
    }

    Table particulars(const Occasion& occasion) const {
        std::set<std::string> styles;
        std::set<std::string> pieces;
        for (const Match& match : matches) {
            if (match.setup().style) styles.insert(said(nameOfStyle(*match.setup().style)));
            for (const review::Fighter& fighter : review::figuresOf(match).fighters)
                if (fighter.isNamed && match.game().has.combats) pieces.insert(nameKey(fighter.name));
        }
        std::vector<std::string> marshals;
        for (const db::Entrant& each : lists.entrants)
            if (each.member.role == Role::Marshal || std::ranges::count(each.signUp.moreRoles, Role::Marshal) > 0)
                marshals.push_back(bothNames(each.member.person.name));

        Table table = facts(Phrase{"The event"});
        addFact(
            table, Phrase{"Date"},
            occasion.date.empty() && !matches.empty() ? matches.front().setup().started.substr(0, 10) : occasion.date);
        addFact(table, Phrase{"Place"}, occasion.place);
        addFact(table, Phrase{"Combat style"}, dotted({styles.begin(), styles.end()}));
        addFact(table, Phrase{"Marshal in charge"}, occasion.marshal);
        addFact(table, Phrase{"Marshals on the roster"}, dotted(marshals));
        addFact(table, Phrase{"Matches"}, spell(std::ssize(matches)));
        addFact(table, Phrase{"Head count"},
                said(Phrase{
                    "On the roster: %1 · Fighters: %2 · Minors: %3 · Withdrawn: %4 · Named as a piece: %5",
                    {spell(std::ssize(lists.entrants)),
                     count([](const auto& each) { return each.member.role == Role::Fighter; }),
                     count([](const auto& each) { return each.papers.isMinor; }),
                     count([](const auto& each) { return each.papers.hasWithdrawn; }), spell(std::ssize(pieces))}}));
        return table;
    }

    Block checks() const {
        if (lists.inUse.empty()) return Paragraph{said(Phrase{"No checks were recorded at the lists table."})};
        Table table{said(Phrase{"Checks done"}),
                    {{said(Phrase{"Check"}), false, 2}, {said(Phrase{"Done"})}, {said(Phrase{"Not done"}), false, 6}}};
        for (const Check check : lists.inUse) {
            int done = 0;
            std::vector<std::string> lacking;
            for (const auto& [member, signUp, papers] : lists.entrants) {
                if (!checksDue(papers, member.role, lists.inUse).contains(check)) continue;
                if (papers.passed.contains(check))
                    ++done;
                else
                    lacking.push_back(member.person.name);
            }
            table.rows.push_back(
                {{said(inWords(check)), said(Phrase{"%1 of %2", {spell(done), spell(done + std::ssize(lacking))}}),
                  dotted(lacking)}});
        }
        return table;
    }

    Form incidentForm(const db::StoredIncident& stored, std::ptrdiff_t number) const {
        const auto& [trouble, remedy, fighter, opponent, piece] = stored.incident;
        const auto match =
            std::ranges::find(matches, stored.matchId, [](const Match& each) { return each.setup().id; });
        Table table = facts(Phrase{"Incident %1: %2", {spell(number), said(inWords(trouble))}});
        addFact(table, Phrase{"When"},
                dotted({dayAndTime(stored.time),
                        match == matches.end() ? "" : review::titleOf(match->setup(), qtTranslate())}));
        addFact(table, Phrase{"Who"}, dotted({bothNames(fighter), piece}));
        if (!opponent.empty()) addFact(table, Phrase{"Fighting against"}, bothNames(opponent));
        addFact(table, Phrase{"Weapons"}, stored.details.weapons);
        addFact(table, Phrase{"What happened"}, stored.details.account);
        addFact(table, Phrase{"What was done"},
                dotted({piece.empty() ? "" : said(inWords(remedy)), stored.details.response}));
        return {table};
    }
};

Block overruleTable(const std::vector<db::Overrule>& overrules) {
    if (overrules.empty()) return Paragraph{said(Phrase{"No check was overruled."})};
    Table table{said(Phrase{"Checks overruled"}),
                {{said(Phrase{"When"}), false, 2},
                 {said(Phrase{"Who"}), false, 3},
                 {said(Phrase{"Let in, although"}), false, 4}}};
    for (const auto& [time, name, hindrance] : overrules) table.rows.push_back({{dayAndTime(time), name, hindrance}});
    return table;
}

}  // namespace

db::Attempt<Document> marshalsReport(db::Archive& archive, const std::string& title,
                                     const std::optional<Occasion>& occasion, std::span<const Match> matches) {
    const Occasion at = occasion ? *occasion : matches.front().setup().occasion.value_or(Occasion{});
    const db::IncidentScope scope{at.id, occasion ? "" : matches.front().setup().id};
    const db::Attempt<db::Lists> lists = db::listsOf(archive, at.id);
    if (!lists) return db::failureOf(lists);
    const auto incidents = db::incidentsOf(archive, scope);
    if (!incidents) return db::failureOf(incidents);
    const auto overrules = db::overrulesOf(archive, scope);
    if (!overrules) return db::failureOf(overrules);

    Document document{title, said(Phrase{"The marshal’s report"}), said(Phrase{"Private: for the marshal only"})};
    std::vector<Block>& blocks = document.blocks;
    const Clerk clerk{archive, *lists, matches};
    std::vector<std::string> blank;
    for (std::ptrdiff_t number = 1; const db::StoredIncident& each : *incidents) {
        if (each.details.areBlank()) blank.push_back(spell(number));
        ++number;
    }
    if (!blank.empty())
        blocks.emplace_back(
            Paragraph{said(Phrase{"Before you sign, fill in the details of these incidents: %1", {dotted(blank)}})});
    blocks.insert(blocks.end(), {clerk.particulars(at), clerk.checks(), overruleTable(*overrules)});
    if (incidents->empty()) blocks.emplace_back(Paragraph{said(Phrase{"No incident was recorded."})});
    for (std::ptrdiff_t number = 1; const db::StoredIncident& each : *incidents)
        blocks.emplace_back(clerk.incidentForm(each, number++));

    Table signature = facts(Phrase{"The marshal in charge"});
    for (const Phrase& line : {Phrase{"Signed"}, Phrase{"Date"}}) addFact(signature, line, "");
    blocks.emplace_back(Form{signature});
    return document;
}

}  // namespace layon::reports
