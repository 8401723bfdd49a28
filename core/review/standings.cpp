#include "core/review/standings.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/herald/names.h"
#include "core/text/text.h"

namespace layon::review {
namespace {

// Rows in the order first met, each found again by its name as rule 11.1 compares names.
template <typename Row>
struct Ledger {
    std::vector<Row> rows;
    std::map<std::string, std::size_t> places;

    Row& of(const std::string& name, Row fresh) {
        const auto [place, isNew] = places.try_emplace(nameKey(name), rows.size());
        if (isNew) rows.push_back(std::move(fresh));
        return rows[place->second];
    }
};

void enter(Ledger<Participant>& ledger, const Setup& setup, const std::string& name,
           const std::vector<std::string>& teams, const Tally& tally) {
    const Person* person = personNamed(setup, name);
    Participant& entered = ledger.of(name, {name, person ? person->id : std::string{}});
    for (const std::string& team : teams)
        if (std::ranges::find(entered.teams, team) == entered.teams.end()) entered.teams.push_back(team);
    entered.tally += tally;
}

void enterFighters(Ledger<Participant>& ledger, const Setup& setup, const MatchFigures& figures,
                   const Translate& translate) {
    for (const Fighter& fighter : figures.fighters) {
        if (!fighter.isNamed) continue;
        std::vector<std::string> teams;
        teams.reserve(fighter.pieces.size());
        for (const Piece& piece : fighter.pieces) teams.push_back(herald::teamName(setup, piece.team, translate));
        enter(ledger, setup, fighter.name, teams, fighter.tally);
    }
}

void enterLeaders(Ledger<Participant>& ledger, const Setup& setup, const MatchFigures& figures,
                  const Translate& translate) {
    for (const Team team : bothTeams) {
        if (isBlank(setup.teams[team].leader)) continue;
        Tally tally;
        tally[Figure::Matches] = 1;
        for (const Figure figure : {Figure::Moves, Figure::MoveTime, Figure::Overtime})
            tally[figure] = figures.teams[team][figure];
        enter(ledger, setup, setup.teams[team].leader, {herald::teamName(setup, team, translate)}, tally);
    }
}

void enterTeams(Ledger<Standing>& ledger, const Match& match, const MatchFigures& figures, const Translate& translate) {
    const std::optional<Outcome> outcome = match.view().outcome;
    for (const Team team : bothTeams) {
        const std::string name = herald::teamName(match.setup(), team, translate);
        Standing& standing = ledger.of(name, {.team = name});
        standing.tally += figures.teams[team];
        if (!outcome) continue;
        if (!outcome->winner && !outcome->bothForfeit)
            ++standing.draws;
        else if (outcome->winner == team)
            ++standing.wins;
        else
            ++standing.losses;
    }
}

void rank(std::vector<Standing>& standings) {
    const auto merit = [](const Standing& each) {
        return std::tuple{each.wins, -each.losses, each.draws, each.tally.combatsWon()};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const bool isLevel = index > 0 && merit(standings[index]) == merit(standings[index - 1]);
        standings[index].place = isLevel ? standings[index - 1].place : static_cast<int>(index) + 1;
    }
}

std::int64_t countOf(Feat feat, const Tally& tally) {
    switch (feat) {
    case Feat::KingsFelled: return tally[Figure::KingsFelled];
    case Feat::PrisonersTaken: return tally[Figure::PrisonersTaken];
    case Feat::CombatsWon: break;
    }
    return tally.combatsWon();
}

std::vector<Honour> honoursAmong(const std::vector<Participant>& fighters) {
    std::vector<Honour> honours;
    for (const Feat feat : {Feat::CombatsWon, Feat::KingsFelled, Feat::PrisonersTaken}) {
        Honour honour{feat};
        for (const Participant& fighter : fighters) honour.count = std::max(honour.count, countOf(feat, fighter.tally));
        for (const Participant& fighter : fighters)
            if (countOf(feat, fighter.tally) == honour.count) honour.holders.push_back(fighter.name);
        if (honour.count > 0) honours.push_back(std::move(honour));
    }
    return honours;
}

}  // namespace

OccasionFigures figuresOfOccasion(std::span<const Match> matches, std::span<const std::string> teams,
                                  const Translate& translate) {
    Ledger<Standing> standings;
    Ledger<Participant> fighters;
    Ledger<Participant> leaders;
    OccasionFigures total;
    for (const Match& match : matches) {
        if (match.setup().practice) continue;
        const MatchFigures figures = figuresAmong(match, matches, translate);
        enterTeams(standings, match, figures, translate);
        enterFighters(fighters, match.setup(), figures, translate);
        enterLeaders(leaders, match.setup(), figures, translate);
        total.pledges.insert(total.pledges.end(), figures.pledges.begin(), figures.pledges.end());
    }
    for (const std::string& name : teams) standings.of(name, {.team = name});
    total.standings = std::move(standings.rows);
    total.fighters = std::move(fighters.rows);
    total.leaders = std::move(leaders.rows);
    rank(total.standings);
    std::ranges::stable_sort(total.fighters, foughtBetter, &Participant::tally);
    total.honours = honoursAmong(total.fighters);
    return total;
}

std::vector<Participant> participantsOf(const Match& match, std::size_t skipped) {
    const MatchFigures figures = figuresOf(match, {}, skipped);
    Ledger<Participant> people;
    enterFighters(people, match.setup(), figures, {});
    enterLeaders(people, match.setup(), figures, {});
    return std::move(people.rows);
}

}  // namespace layon::review
