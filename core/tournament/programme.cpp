#include "core/tournament/programme.h"

#include "core/catalog/words.h"
#include "core/text/dotted.h"

namespace layon::tournament {
namespace {

Progress progressOf(const Pairing& pairing) {
    if (pairing.isDisputed) return Progress::Disputed;
    if (pairing.result) return Progress::Done;
    if (!pairing.matchInPlay.empty()) return Progress::InPlay;
    return pairing.isKnown() ? Progress::Ready : Progress::Waiting;
}

FieldListing fieldListingOf(const Teller& teller, const Queue& queue) {
    const std::size_t first = queue.pairings.front();
    FieldListing field{teller.said(Phrase{"Field %1", {spell(queue.field)}}), listingOf(teller, first)};
    field.now.heading = dotted({field.title, teller.said(Phrase{"Match %1", {numberOf(first)}}), teller.stage(first)});
    if (queue.waitsFor) {
        field.now.progress = Progress::Waiting;
        field.now.news = teller.said(Phrase{"Waits for match %1", {numberOf(*queue.waitsFor)}});
    }
    if (queue.follows && field.now.news.empty())
        field.now.news =
            teller.said(Phrase{"Once match %1 is over, on field %2",
                               {numberOf(*queue.follows), spell(teller.state.pairings[*queue.follows].fixture.field)}});
    if (queue.pairings.size() > 1) field.next = teller.said(Phrase{"Next: %1", {teller.meeting(queue.pairings[1])}});
    return field;
}

std::string remarkOn(const Teller& teller, const Standing& standing) {
    if (!standing.decidedBy) return standing.isOut && !standing.hasWithdrawn ? teller.said(Phrase{"Out"}) : "";
    const std::string tieBreak = teller.said(inWords(*standing.decidedBy));
    if (standing.decidedBy == TieBreak::Combats || standing.decidedBy == TieBreak::Kings) {
        const int count = standing.decidedBy == TieBreak::Combats ? standing.combats : standing.kings;
        return teller.said(Phrase{"Tie-break: %1 (%2)", {tieBreak, spell(count)}});
    }
    return teller.said(Phrase{"Tie-break: %1", {tieBreak}});
}

PlaceListing placeListingOf(const Teller& teller, const Standing& standing) {
    const bool inLeague = isLeague(teller.tournament.plan.terms.format);
    const bool hasPlayed = standing.wins + standing.draws + standing.losses > 0;
    const bool isChampion = teller.state.champion == standing.entrant;
    const Phrase record =
        inLeague ? Phrase{"Points %1 · Won %2, drawn %3, lost %4",
                          {pointsOf(standing), spell(standing.wins), spell(standing.draws), spell(standing.losses)}}
                 : Phrase{"Won %1, lost %2", {spell(standing.wins), spell(standing.losses)}};
    return {standing.entrant, inLeague || standing.isOut || isChampion ? spell(standing.place) : "–",
            teller.name(standing.entrant), teller.said(hasPlayed ? record : Phrase{"Yet to play"}),
            dotted({isChampion ? teller.said(Phrase{"Champion"}) : "",
                    standing.hasWithdrawn ? teller.said(Phrase{"Withdrawn"}) : "",
                    hasPlayed ? remarkOn(teller, standing) : ""})};
}

}  // namespace

Listing listingOf(const Teller& teller, std::size_t pairing) {
    const Pairing& listed = teller.state.pairings[pairing];
    const bool hasFields = teller.tournament.plan.terms.fields > 1;
    return {pairing, progressOf(listed),
            dotted({teller.said(Phrase{"Match %1", {numberOf(pairing)}}), teller.stage(pairing),
                    hasFields ? teller.said(Phrase{"Field %1", {spell(listed.fixture.field)}}) : ""}),
            teller.meeting(pairing), teller.news(pairing)};
}

Programme programmeOf(const Teller& teller, int ownField) {
    const Plan& plan = teller.tournament.plan;
    const std::vector<Queue> queues = queuesOf(teller.state, ownField);
    Programme programme{
        .title = titleOf(plan, teller.translate), .summons = teller.summons(queues), .chart = chartOf(teller, queues)};
    const std::string format = teller.said(inWords(plan.terms.format));
    programme.terms = dotted({format == programme.title ? "" : format, gameTitle(plan.terms.game, teller.translate)});
    for (const Queue& queue : queues) programme.onFields.push_back(fieldListingOf(teller, queue));
    for (std::size_t index = 0; index < teller.state.pairings.size(); ++index)
        if (teller.state.pairings[index].isNeeded) programme.order.push_back(listingOf(teller, index));
    for (const Standing& standing : teller.state.standings)
        programme.places.push_back(placeListingOf(teller, standing));
    return programme;
}

}  // namespace layon::tournament
