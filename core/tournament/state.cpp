#include "core/tournament/state.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/tournament/standings.h"

namespace layon::tournament {
namespace {

using Ids = std::unordered_set<std::string_view>;

Ids overruledIn(const std::vector<Ruling>& rulings) {
    Ids undone;
    for (const Ruling& ruling : rulings)
        if (ruling.kind == Ruling::Kind::Undo) undone.insert(ruling.overrules.begin(), ruling.overrules.end());
    Ids overruled;
    for (const Ruling& ruling : rulings)
        if (!undone.contains(ruling.id)) overruled.insert(ruling.overrules.begin(), ruling.overrules.end());
    overruled.merge(undone);
    return overruled;
}

bool agree(const Scorecard& one, const Scorecard& other) {
    return one.winner() == other.winner() && (one.winner() || one.score == other.score);
}

// Gives each pairing its entrants, its sides and its result, in the order of play.
class Settler {
public:
    explicit Settler(const Tournament& tournament) {
        const Ids overruled = overruledIn(tournament.rulings);
        for (const Scorecard& claim : tournament.played)
            if (!overruled.contains(claim.id)) m_claims[claim.pairing].push_back(claim);
        for (const Ruling& ruling : tournament.rulings) {
            if (overruled.contains(ruling.id)) continue;
            if (ruling.kind == Ruling::Kind::Withdrawal) m_hasWithdrawn.at(ruling.entrant) = true;
            if (ruling.kind == Ruling::Kind::Result)
                m_claims[ruling.claim.pairing].emplace_back(ruling.claim).id = ruling.id;
        }
    }

    bool hasWithdrawn(Seed seed) const { return m_hasWithdrawn[seed]; }

    // Those of the draw that are not yet among them.
    void settle(const Draw& draw, std::vector<Pairing>& pairings) {
        pairings.reserve(draw.size());
        while (pairings.size() < draw.size()) {
            Pairing pairing{draw[pairings.size()]};
            if (pairing.fixture.stage == Stage::SecondFinal) pairing.isNeeded = unbeatenHaveLost(pairings.back());
            if (pairing.isNeeded)
                for (const std::size_t source : {0U, 1U})
                    pairing.entrants[source] = entrantFrom(pairing.fixture.sources[source], pairings);
            if (pairing.isKnown()) shareSides(pairing);
            hearClaims(pairing, pairings.size());
            if (pairing.isKnown() && pairing.isOpen()) giveWalkover(pairing, pairings.size());
            pairings.push_back(std::move(pairing));
        }
    }

private:
    static bool unbeatenHaveLost(const Pairing& final) {
        return final.result && final.result->winner() == final.entrants[1];
    }

    static std::optional<Seed> entrantFrom(const Source& source, const std::vector<Pairing>& pairings) {
        if (source.kind == Source::Kind::Seeded) return source.index;
        const Pairing& earlier = pairings[source.index];
        if (!earlier.result) return std::nullopt;
        const bool hasFirstWon = earlier.result->winner() == earlier.entrants[0];
        return earlier.entrants[hasFirstWon == (source.kind == Source::Kind::Winner) ? 0 : 1];
    }

    // Outside a league, White goes to whoever has had less of it, then to whoever was last Black, then to the higher
    // seed.
    void shareSides(Pairing& pairing) {
        const auto had = [&](Seed seed) { return std::tuple{m_moreWhite[seed], m_lastWhite[seed], seed}; };
        pairing.isSwapped =
            pairing.fixture.stage != Stage::League && had(*pairing.entrants[1]) < had(*pairing.entrants[0]);
        for (const Team side : bothTeams) {
            m_lastWhite[*pairing.side(side)] = side == Team::White ? 1 : -1;
            m_moreWhite[*pairing.side(side)] += m_lastWhite[*pairing.side(side)];
        }
    }

    void hearClaims(Pairing& pairing, std::size_t index) {
        const auto found = m_claims.find(index);
        if (found == m_claims.end()) return;
        std::ranges::sort(found->second, {}, [](const Scorecard& each) { return std::tie(each.id, each.matchId); });
        const auto twins = std::ranges::unique(found->second, {}, &Scorecard::id);
        found->second.erase(twins.begin(), twins.end());
        for (const Scorecard& claim : found->second) {
            const auto [white, black] = claim.sides.values;
            if (white == black || !pairing.has(white) || !pairing.has(black))
                pairing.wasUnsettled = true;
            else if (claim.score == Score::InPlay)
                pairing.matchInPlay = claim.matchId;
            else if (!claim.winner() && pairing.fixture.stage != Stage::League)
                pairing.wasDrawn = true;
            else
                pairing.claims.push_back(claim);
        }
        if (pairing.claims.empty()) return;

        // A match that bears out a paper result takes its place.
        const Scorecard& best = *std::ranges::min_element(pairing.claims, {}, &Scorecard::basis);
        const auto agrees = [&](const Scorecard& claim) { return agree(claim, best); };
        const auto isAnotherMatch = [&](const Scorecard& claim) {
            return claim.basis == Basis::Match && claim.matchId != best.matchId;
        };
        if (std::ranges::all_of(pairing.claims, agrees)) pairing.result = best;
        pairing.isDisputed = !pairing.result || std::ranges::any_of(pairing.claims, isAnotherMatch);
    }

    // If both have withdrawn from a bracket, the higher seed goes on, only to give the next walkover.
    void giveWalkover(Pairing& pairing, std::size_t index) const {
        const ByTeam<Seed> sides{{*pairing.side(Team::White), *pairing.side(Team::Black)}};
        const bool whiteHas = m_hasWithdrawn[sides[Team::White]];
        const bool blackHas = m_hasWithdrawn[sides[Team::Black]];
        if (!whiteHas && !blackHas) return;
        Score score = whiteHas ? Score::Black : Score::White;
        if (whiteHas && blackHas && pairing.fixture.stage == Stage::League)
            score = Score::Neither;
        else if (whiteHas && blackHas && sides[Team::White] < sides[Team::Black])
            score = Score::White;
        pairing.result = Scorecard{.pairing = index, .sides = sides, .score = score, .basis = Basis::Withdrawal};
    }

    std::unordered_map<std::size_t, std::vector<Scorecard>> m_claims;
    std::array<bool, mostEntrants> m_hasWithdrawn{};
    std::array<int, mostEntrants> m_moreWhite{};
    std::array<int, mostEntrants> m_lastWhite{};
};

bool isPlayedOut(const std::vector<Pairing>& pairings) {
    return std::ranges::all_of(pairings, [](const Pairing& each) { return each.result || !each.isNeeded; });
}

}  // namespace

State stateOf(const Tournament& tournament) {
    const Plan& plan = tournament.plan;
    Draw draw = drawOf(plan.terms, plan.entrants.size());
    Settler settler{tournament};
    State state;
    settler.settle(draw, state.pairings);
    if (isLeague(plan.terms.format)) {
        const std::vector<Seed> tied = rankLeague(state, plan);
        const bool wantsDecider = std::ranges::count(plan.terms.tieBreaks, TieBreak::DecidingMatch) > 0;
        if (wantsDecider && tied.size() > 1 && isPlayedOut(state.pairings)) {
            addDeciders(draw, tied, plan.terms.fields);
            settler.settle(draw, state.pairings);
            rankDeciders(state, tied.size());
        }
    } else {
        rankBracket(state, plan.entrants.size());
    }
    for (Standing& standing : state.standings) standing.hasWithdrawn = settler.hasWithdrawn(standing.entrant);
    if (isPlayedOut(state.pairings)) state.champion = state.standings.front().entrant;
    return state;
}

std::vector<const Ruling*> standingRulings(const Tournament& tournament) {
    const Ids overruled = overruledIn(tournament.rulings);
    std::vector<const Ruling*> standing;
    for (const Ruling& ruling : tournament.rulings)
        if (ruling.kind != Ruling::Kind::Undo && !overruled.contains(ruling.id)) standing.push_back(&ruling);
    std::ranges::sort(standing, {}, [](const Ruling* ruling) { return std::tie(ruling->stamp, ruling->id); });
    return standing;
}

}  // namespace layon::tournament
