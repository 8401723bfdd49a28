#include "core/tournament/offers.h"

#include <algorithm>

namespace layon::tournament {
namespace {

// One that overrules every result of the pairing.
Result<Ruling> rulingOn(const State& state, std::size_t index, Ruling::Kind kind) {
    const auto number = static_cast<long long>(index) + 1;
    if (index >= state.pairings.size() || !state.pairings[index].isNeeded)
        return refuse("This tournament has no match %1", noRule, number);
    const Pairing& pairing = state.pairings[index];
    if (!pairing.isKnown()) return refuse("It is not yet known who plays match %1", noRule, number);
    Ruling ruling{kind, {.pairing = index, .sides = {{*pairing.side(Team::White), *pairing.side(Team::Black)}}}};
    for (const Scorecard& claim : pairing.claims) ruling.overrules.push_back(claim.id);
    return ruling;
}

std::vector<std::string> withdrawalsOf(const Tournament& tournament, Seed entrant) {
    std::vector<std::string> ids;
    for (const Ruling* ruling : standingRulings(tournament))
        if (ruling->kind == Ruling::Kind::Withdrawal && ruling->entrant == entrant) ids.push_back(ruling->id);
    return ids;
}

bool haveSameEntrants(const Pairing& one, const Pairing& other) {
    return one.isKnown() && other.has(*one.entrants[0]) && other.has(*one.entrants[1]);
}

}  // namespace

Result<Ruling> keyedIn(const State& state, std::size_t pairing, Score score, Basis basis) {
    Result<Ruling> ruling = rulingOn(state, pairing, Ruling::Kind::Result);
    if (!ruling) return ruling;
    if (score > Score::Black && state.pairings[pairing].fixture.stage != Stage::League)
        return refuse("This match needs a winner, so it cannot be drawn. Play it again, or name the winner");
    if (score == Score::Draw && basis == Basis::Walkover) return refuse("A walkover cannot be a draw");
    ruling->claim.score = score;
    ruling->claim.basis = basis;
    return ruling;
}

Result<Ruling> cleared(const State& state, std::size_t pairing) {
    Result<Ruling> ruling = rulingOn(state, pairing, Ruling::Kind::Clearing);
    if (ruling && ruling->overrules.empty()) return refuse("This match has no result to clear");
    return ruling;
}

Result<Ruling> chosen(const State& state, std::size_t pairing, std::string_view claimId) {
    Result<Ruling> ruling = rulingOn(state, pairing, Ruling::Kind::Result);
    if (!ruling) return ruling;
    const std::vector<Scorecard>& claims = state.pairings[pairing].claims;
    const auto claim = std::ranges::find_if(claims, [&](const Scorecard& each) {
        return each.id == claimId || (!claimId.empty() && each.matchId == claimId);
    });
    if (claim == claims.end()) return refuse("None of this match’s results has that id");
    ruling->claim = *claim;
    return ruling;
}

std::vector<Ruling> offersFor(const State& state, std::size_t index) {
    std::vector<Ruling> offers;
    const auto offer = [&](const Result<Ruling>& ruling) {
        if (ruling) offers.push_back(*ruling);
    };
    const Pairing& pairing = state.pairings.at(index);
    if (pairing.isDisputed) {
        for (const Scorecard& claim : pairing.claims) offer(chosen(state, index, claim.id));
    } else {
        for (const Score score : {Score::White, Score::Black, Score::Draw})
            offer(keyedIn(state, index, score, Basis::Paper));
        for (const Score score : {Score::White, Score::Black, Score::Neither})
            offer(keyedIn(state, index, score, Basis::Walkover));
    }
    offer(cleared(state, index));
    return offers;
}

Result<Ruling> withdrawal(const Tournament& tournament, Seed entrant) {
    if (!withdrawalsOf(tournament, entrant).empty())
        return refuse("%1 has already withdrawn", noRule, tournament.plan.entrants.at(entrant).name);
    return Ruling{.kind = Ruling::Kind::Withdrawal, .entrant = entrant};
}

Result<Ruling> comeback(const Tournament& tournament, Seed entrant) {
    Ruling ruling{.kind = Ruling::Kind::Return, .entrant = entrant, .overrules = withdrawalsOf(tournament, entrant)};
    if (ruling.overrules.empty())
        return refuse("%1 has not withdrawn", noRule, tournament.plan.entrants.at(entrant).name);
    return ruling;
}

Result<Ruling> undoing(const Tournament& tournament) {
    const std::vector<const Ruling*> standing = standingRulings(tournament);
    if (standing.empty()) return refuse("There is nothing to undo");
    return Ruling{.kind = Ruling::Kind::Undo, .overrules = {standing.back()->id}};
}

Upset upsetBetween(const State& before, const State& after) {
    Upset upset{.unseatsChampion = before.champion && before.champion != after.champion};
    for (std::size_t index = 0; index < before.pairings.size(); ++index) {
        const Pairing& pairing = before.pairings[index];
        if (pairing.claims.empty() && pairing.matchInPlay.empty()) continue;
        if (index >= after.pairings.size() || !haveSameEntrants(pairing, after.pairings[index]))
            upset.pairings.push_back(index);
    }
    return upset;
}

}  // namespace layon::tournament
