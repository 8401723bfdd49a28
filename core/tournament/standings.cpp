#include "core/tournament/standings.h"

#include <algorithm>
#include <limits>
#include <map>
#include <span>

namespace layon::tournament {
namespace {

using Group = std::span<Standing>;

int halfPointsOf(const Scorecard& result, Team side) {
    return result.score == winFor(side) ? 2 : result.score == Score::Draw ? 1 : 0;
}

std::vector<Standing> recordsOf(const std::vector<Pairing>& pairings, std::size_t entrants) {
    std::vector<Standing> records(entrants);
    for (Seed seed = 0; seed < entrants; ++seed) records[seed].entrant = seed;
    for (const Pairing& pairing : pairings) {
        if (!pairing.result) continue;
        const Scorecard& result = *pairing.result;
        for (const Team side : bothTeams) {
            Standing& record = records[result.sides[side]];
            const int halfPoints = halfPointsOf(result, side);
            ++(halfPoints == 2 ? record.wins : halfPoints == 1 ? record.draws : record.losses);
            record.combats += result.combats[side];
            record.kings += result.kings[side];
            record.hasPaperResult = record.hasPaperResult || result.basis == Basis::Paper;
        }
    }
    return records;
}

class LeagueRanker {
public:
    LeagueRanker(const std::vector<Pairing>& pairings, const Plan& plan)
        : m_tieBreaks{plan.terms.tieBreaks}, m_entrants{plan.entrants.size()}, m_against(m_entrants * m_entrants) {
        for (const Pairing& pairing : pairings)
            for (const Team side : bothTeams)
                if (const auto& result = pairing.result)
                    m_against[result->sides[side] * m_entrants + result->sides[other(side)]] +=
                        halfPointsOf(*result, side);
    }

    std::vector<Seed> rank(std::vector<Standing>& standings) {
        m_top = standings.data();
        for (const Standing& each : standings) m_merit[each.entrant] = each.halfPoints();
        for (const Group group : split(standings)) part(group);
        return m_tiedAtTop;
    }

private:
    // Sorts by merit, and gives the runs that are level.
    std::vector<Group> split(Group group) const {
        const auto merit = [&](const Standing& each) { return m_merit[each.entrant]; };
        std::ranges::stable_sort(group, std::greater{}, merit);
        std::vector<Group> runs;
        for (auto first = group.begin(); first != group.end(); first += std::ssize(runs.back()))
            runs.emplace_back(first,
                              std::ranges::upper_bound(first, group.end(), merit(*first), std::greater{}, merit));
        return runs;
    }

    // Those whom one tie-break leaves level start again from the first, among themselves.
    void part(Group group) {
        if (group.size() == 1) return;
        for (const TieBreak tieBreak : m_tieBreaks) {
            weigh(group, tieBreak);
            const std::vector<Group> runs = split(group);
            if (runs.size() == 1) continue;
            for (Standing& each : group) each.decidedBy = tieBreak;
            for (const Group run : runs) part(run);
            return;
        }
        for (Standing& each : group) {
            each.decidedBy = TieBreak::Seeding;
            if (group.data() == m_top) m_tiedAtTop.push_back(each.entrant);
        }
    }

    // A paper result has no figures, and a count that lacks some is not compared with one that is whole.
    void weigh(Group group, TieBreak tieBreak) {
        const bool areCounted = std::ranges::none_of(group, &Standing::hasPaperResult);
        for (const Standing& each : group) {
            int& merit = m_merit[each.entrant] = 0;
            if (tieBreak == TieBreak::HeadToHead)
                for (const Standing& rival : group) merit += m_against[each.entrant * m_entrants + rival.entrant];
            if (tieBreak == TieBreak::Combats && areCounted) merit = each.combats;
            if (tieBreak == TieBreak::Kings && areCounted) merit = each.kings;
        }
    }

    const std::vector<TieBreak>& m_tieBreaks;
    std::size_t m_entrants;
    std::vector<int> m_against;  // The half-points that each has taken from each other.
    std::array<int, mostEntrants> m_merit{};
    const Standing* m_top = nullptr;
    std::vector<Seed> m_tiedAtTop;
};

void numberPlaces(std::vector<Standing>& standings) {
    for (int place = 0; Standing& each : standings) each.place = ++place;
}

Seed loserOf(const Scorecard& result) { return result.sides[result.score == Score::White ? Team::Black : Team::White]; }

}  // namespace

std::vector<Seed> rankLeague(State& state, const Plan& plan) {
    state.standings = recordsOf(state.pairings, plan.entrants.size());
    std::vector<Seed> tied = LeagueRanker{state.pairings, plan}.rank(state.standings);
    numberPlaces(state.standings);
    return tied;
}

void rankDeciders(State& state, std::size_t tied) {
    std::array<int, mostEntrants> lasted{};
    lasted.fill(std::numeric_limits<int>::max());
    for (const Pairing& pairing : state.pairings)
        if (pairing.fixture.stage == Stage::Decider && pairing.result)
            lasted[loserOf(*pairing.result)] = pairing.fixture.round;
    const Group group = Group{state.standings}.first(tied);
    std::ranges::stable_sort(group, std::greater{}, [&](const Standing& each) { return lasted[each.entrant]; });
    for (Standing& each : group) each.decidedBy = TieBreak::DecidingMatch;
    numberPlaces(state.standings);
}

void rankBracket(State& state, std::size_t entrants) {
    const std::vector<Pairing>& pairings = state.pairings;
    std::vector<bool> putsOut(pairings.size(), true);
    for (const Pairing& pairing : pairings)
        for (const Source& source : pairing.fixture.sources)
            if (source.kind == Source::Kind::Loser && pairing.isNeeded) putsOut[source.index] = false;

    std::map<int, int> stillIn;  // After each round.
    auto left = static_cast<int>(entrants);
    for (std::size_t index = 0; index < pairings.size(); ++index)
        if (putsOut[index] && pairings[index].isNeeded) stillIn[pairings[index].fixture.round] = --left;

    state.standings = recordsOf(pairings, entrants);
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        if (!putsOut[index] || !pairings[index].result) continue;
        Standing& loser = state.standings[loserOf(*pairings[index].result)];
        loser.isOut = true;
        loser.place = stillIn[pairings[index].fixture.round] + 1;
    }
    std::ranges::stable_sort(state.standings, {},
                             [](const Standing& each) { return std::pair{each.place, each.losses}; });
}

}  // namespace layon::tournament
