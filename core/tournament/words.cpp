#include "core/tournament/words.h"

#include <algorithm>

#include "core/catalog/catalog.h"
#include "core/herald/names.h"
#include "core/text/text.h"

namespace layon::tournament {

std::string titleOf(const Plan& plan, const Translate& translate) {
    return isBlank(plan.title) ? say(inWords(plan.terms.format), translate) : plan.title;
}

std::string pointsOf(const Standing& standing) {
    const int halves = standing.halfPoints();
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

std::string Teller::side(std::size_t pairing, Team team) const {
    const Pairing& told = state.pairings[pairing];
    if (const std::optional<Seed> seed = told.side(team)) return name(*seed);
    const Source& source = told.fixture.sources[told.sourceOf(team)];
    const std::vector number{numberOf(source.index)};
    return said(source.kind == Source::Kind::Winner ? Phrase{"the winner of match %1", number}
                                                    : Phrase{"the loser of match %1", number});
}

std::string Teller::meeting(std::size_t pairing) const {
    const std::string white = side(pairing, Team::White);
    const bool isNamed = state.pairings[pairing].side(Team::White).has_value();
    return said(Phrase{"%1 against %2", {isNamed ? white : herald::capitalised(white), side(pairing, Team::Black)}});
}

std::string Teller::stage(std::size_t pairing) const {
    const Fixture& fixture = state.pairings[pairing].fixture;
    const std::vector round{spell(fixture.round)};
    const int roundsLeft = state.pairings.back().fixture.round - fixture.round;
    switch (fixture.stage) {
    case Stage::League: break;
    case Stage::Decider: return said(Phrase{"Deciding match"});
    case Stage::Winners:
        if (tournament.plan.terms.format == Format::DoubleElimination) return said(Phrase{"Winners’ side"});
        if (roundsLeft < 2) return said(roundsLeft == 0 ? Phrase{"Final"} : Phrase{"Semi-final"});
        break;
    case Stage::Losers: return said(Phrase{"Losers’ side"});
    case Stage::Final: return said(Phrase{"Final"});
    case Stage::SecondFinal: return said(Phrase{"Second final"});
    }
    return said(Phrase{"Round %1", round});
}

std::string Teller::news(std::size_t pairing) const {
    const Pairing& told = state.pairings[pairing];
    if (told.isDisputed) return said(Phrase{"It has more than one result. The organiser chooses"});
    if (told.result && told.result->basis == Basis::Match) return result(*told.result);
    if (told.result) return result(*told.result) + " · " + basis(*told.result);
    if (!told.matchInPlay.empty()) return said(Phrase{"In play"});
    if (told.wasDrawn) return said(Phrase{"Drawn, but it needs a winner"});
    return told.wasUnsettled ? said(Phrase{"Its earlier result was between other sides"}) : "";
}

std::string Teller::result(const Scorecard& claim) const {
    if (const std::optional<Seed> winner = claim.winner()) return said(Phrase{"%1 won", {name(*winner)}});
    return said(claim.score == Score::Draw ? Phrase{"Drawn"} : Phrase{"Lost by both"});
}

std::string Teller::basis(const Scorecard& claim) const {
    switch (claim.basis) {
    case Basis::Match: break;
    case Basis::Paper: return said(Phrase{"From paper"});
    case Basis::Walkover: return said(Phrase{"Walkover"});
    case Basis::Withdrawal: return said(Phrase{"By withdrawal"});
    }
    const std::vector combats{spell(claim.combats[Team::White]), spell(claim.combats[Team::Black])};
    return said(claim.combats == ByTeam<int>{} ? Phrase{"Played"} : Phrase{"Played, with combats %1–%2", combats});
}

std::string Teller::ruling(const Ruling& ruling) const {
    const std::string number = numberOf(ruling.claim.pairing);
    switch (ruling.kind) {
    case Ruling::Kind::Result: return said(Phrase{"Match %1: %2", {number, result(ruling.claim)}});
    case Ruling::Kind::Clearing: return said(Phrase{"Match %1: no result", {number}});
    case Ruling::Kind::Withdrawal: return said(Phrase{"%1 withdraws", {name(ruling.entrant)}});
    case Ruling::Kind::Return: return said(Phrase{"%1 is back in", {name(ruling.entrant)}});
    case Ruling::Kind::Undo: break;
    }
    const auto undone = std::ranges::find(tournament.rulings, ruling.overrules.at(0), &Ruling::id);
    return said(Phrase{"Undo “%1”", {this->ruling(*undone)}});
}

std::vector<std::string> Teller::warnings(const Ruling& ruling) const {
    std::vector<std::string> lines;
    if (ruling.kind <= Ruling::Kind::Clearing) {
        const Pairing& pairing = state.pairings[ruling.claim.pairing];
        if (pairing.result && !pairing.isDisputed)
            lines.push_back(said(Phrase{"It replaces this result: %1.", {news(ruling.claim.pairing)}}));
    }
    Tournament ruled = tournament;
    ruled.rulings.push_back(ruling);
    std::ranges::move(upsets(stateOf(ruled)), std::back_inserter(lines));
    return lines;
}

std::vector<std::string> Teller::upsets(const State& after) const {
    std::vector<std::string> lines;
    const Upset upset = upsetBetween(state, after);
    lines.reserve(upset.pairings.size() + 1);
    for (const std::size_t pairing : upset.pairings)
        lines.push_back(said(Phrase{"Match %1, %2, no longer counts: its sides depend on an earlier result.",
                                    {numberOf(pairing), meeting(pairing)}}));
    if (upset.unseatsChampion) lines.push_back(said(Phrase{"%1 is no longer the champion.", {name(*state.champion)}}));
    return lines;
}

std::vector<std::string> Teller::summons(const std::vector<Queue>& queues) const {
    if (state.champion)
        return {said(Phrase{"Oyez, oyez! The tournament is ended, and the champion is %1! Three cheers for %1!",
                            {name(*state.champion)}})};

    const bool bearArms = (*gameNamed(tournament.plan.terms.game))->has.combats;
    std::vector<std::string> cries;
    for (const Queue& queue : queues) {
        std::string cry = tournament.plan.terms.fields > 1 ? said(Phrase{"On field %1:", {spell(queue.field)}}) : "";
        std::size_t turn = queue.waitsFor ? 1 : 0;
        for (const std::size_t pairing : queue.pairings) {
            const std::vector sides{side(pairing, Team::White), side(pairing, Team::Black)};
            const std::array calls{
                bearArms ? Phrase{"Now fighting, %1 and %2!", sides} : Phrase{"Now playing, %1 and %2!", sides},
                bearArms ? Phrase{"Arming next, %1 and %2!", sides} : Phrase{"Playing next, %1 and %2!", sides},
                Phrase{"Making ready, %1 and %2!", sides}};
            if (turn < calls.size()) cry += (cry.empty() ? "" : " ") + said(calls[turn++]);
        }
        cries.push_back(std::move(cry));
    }
    return cries;
}

}  // namespace layon::tournament
