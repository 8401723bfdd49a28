#include "core/tournament/plan.h"

#include <algorithm>
#include <set>

#include "core/catalog/catalog.h"
#include "core/match/free_text.h"
#include "core/text/text.h"

namespace layon::tournament {
namespace {

Checked checkTieBreaks(const std::vector<TieBreak>& tieBreaks) {
    if (std::set(tieBreaks.begin(), tieBreaks.end()).size() < tieBreaks.size())
        return refuse("A tie-break is listed twice");
    const auto last = std::ranges::find_if(tieBreaks, [](TieBreak each) { return each >= TieBreak::DecidingMatch; });
    if (tieBreaks.end() - last > 1) return refuse("A deciding match, or the seeding, can only be the last tie-break");
    return {};
}

}  // namespace

Checked checkPlan(const Plan& plan) {
    const Terms& terms = plan.terms;
    if (plan.entrants.size() < 2 || plan.entrants.size() > mostEntrants)
        return refuse("A tournament has from 2 to 64 entrants, and this one has %1", noRule, std::ssize(plan.entrants));
    if (terms.fields < 1 || terms.fields > mostFields) return refuse("A tournament has from 1 to 32 fields");
    for (const Entrant& entrant : plan.entrants)
        if (Checked named = checkName(entrant.name); !named) return named;

    const Result<Match> match = startMatch({.game = terms.game, .options = terms.options, .title = plan.title});
    if (!match) return refusalOf(match);
    if (terms.isOfPeople && match->game().has.combats) return refuse("This game is played by teams, not by two people");
    return checkTieBreaks(terms.tieBreaks);
}

std::optional<Seed> seedNamed(const Plan& plan, std::string_view name) {
    const std::string key = nameKey(name);
    for (Seed seed = 0; seed < plan.entrants.size(); ++seed)
        if (nameKey(plan.entrants[seed].name) == key) return seed;
    return std::nullopt;
}

Phrase inWords(Format format) {
    switch (format) {
    case Format::RoundRobin: break;
    case Format::DoubleRoundRobin: return Phrase{"Round robin, twice round"};
    case Format::Knockout: return Phrase{"Knockout"};
    case Format::DoubleElimination: return Phrase{"Double elimination"};
    }
    return Phrase{"Round robin"};
}

Phrase inWords(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::HeadToHead: return Phrase{"Head to head"};
    case TieBreak::Combats: return Phrase{"Combats won"};
    case TieBreak::Kings: return Phrase{"Kings felled"};
    case TieBreak::DecidingMatch: return Phrase{"A deciding match"};
    case TieBreak::Seeding: break;
    }
    return Phrase{"The seeding"};
}

}  // namespace layon::tournament
