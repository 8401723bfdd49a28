#include <algorithm>

#include "core/tournament/hand_over.h"
#include "tests/core/tournament/organiser.h"

using namespace layon;
using namespace layon::test;

namespace {

void ruleAtRandom(Organiser& day, std::mt19937& lot) {
    const std::size_t pairing = lot() % day.state.pairings.size();
    const Seed entrant = lot() % day.state.standings.size();
    std::vector<Ruling> offers = offersFor(day.state, pairing);
    for (const Result<Ruling>& more :
         {withdrawal(day.tournament, entrant), comeback(day.tournament, entrant), undoing(day.tournament)})
        if (more) offers.push_back(*more);
    day.rule(offers[lot() % offers.size()]);
}

}  // namespace

TEST_CASE("Results and rulings give one state in any order, and through a file") {
    std::mt19937 lot{1066};
    for (const Format format : everyFormat) {
        for (std::size_t size = 2; size <= mostEntrants; ++size) {
            CAPTURE(spell(format), size);
            Organiser day{format, size, 2};
            day.playOut(lot);
            for (int count = 0; count < (size > 16 && isLeague(format) ? 2 : 12); ++count) ruleAtRandom(day, lot);

            Organiser other = day;
            std::ranges::shuffle(other.tournament.played, lot);
            std::ranges::shuffle(other.tournament.rulings, lot);
            const std::string file =
                writeHandOver({other.tournament.plan, other.tournament.rulings}, record::Audience::Public);
            std::string_view text = file;
            std::size_t lines = 0;
            const HandOver read = readHandOver(text, lines).value();
            other.tournament.plan = read.plan;
            other.tournament.rulings = read.rulings;
            other.settle();
            CHECK(other.story() == day.story());
        }
    }
}

TEST_CASE("Undo takes back any ruling") {
    std::mt19937 lot{1415};
    for (const Format format : everyFormat) {
        Organiser day{format, 5};
        day.playOut(lot);
        for (int count = 0; count < 60; ++count) {
            const std::string before = day.story();
            ruleAtRandom(day, lot);
            if (day.tournament.rulings.back().kind == Ruling::Kind::Undo) continue;
            Organiser undone = day;
            undone.rule(undoing(undone.tournament));
            CHECK(undone.story() == before);
        }
    }
}

TEST_CASE("A second final is played only if the unbeaten team loses the first") {
    Organiser day{Format::DoubleElimination, 2};
    day.beat(1, 2);
    Organiser upset = day;
    day.beat(1, 2);
    CHECK(day.state.champion == 0U);
    upset.beat(2, 1);
    CHECK_FALSE(upset.state.champion);
    upset.beat(2, 1);
    CHECK(upset.state.champion == 1U);
}

TEST_CASE("A knockout match cannot stay drawn") {
    Organiser day{Format::Knockout, 2};
    CHECK_FALSE(keyedIn(day.state, 0, Score::Draw, Basis::Paper));
    day.play(0, GENERATE(Score::Draw, Score::Neither));
    day.settle();
    CHECK(day.teller().news(0) == "Drawn, but it needs a winner");
    day.beat(2, 1);
    CHECK((day.state.champion == 1U && !day.state.pairings[0].isDisputed));
}

TEST_CASE("A correction says what it unsettles, and leaves the other half alone") {
    Organiser day{Format::Knockout, 4};
    day.beat(1, 4);
    day.beat(2, 3);
    day.beat(1, 2);
    const Result<Ruling> correction = keyedIn(day.state, 0, Score::Black, Basis::Paper);
    CHECK(day.teller().warnings(*correction) ==
          std::vector<std::string>{"It replaces this result: 1 won.",
                                   "Match 3, 1 against 2, no longer counts: its sides depend on an earlier result.",
                                   "1 is no longer the champion."});
    day.rule(correction);
    CHECK(day.teller().meeting(2) == "4 against 2");
    CHECK(day.playable() == std::vector<std::size_t>{2});
}

TEST_CASE("Two results for one pairing are both kept until the organiser chooses") {
    Organiser day{Format::Knockout, 2};
    day.play(0, Score::White);
    day.play(0, Score::Black);
    day.settle();
    CHECK((day.state.pairings[0].isDisputed && !day.state.champion));

    Organiser other = day;
    day.rule(chosen(day.state, 0, "match-1"));
    CHECK((!day.state.pairings[0].isDisputed && day.state.champion == 1U));

    other.rule(chosen(other.state, 0, "match-0"));
    day.tournament.rulings.emplace_back(other.tournament.rulings.back()).id = "elsewhere";
    day.settle();
    CHECK(day.state.pairings[0].isDisputed);
}

TEST_CASE("A match that bears out a paper result is no dispute, and brings its figures") {
    Organiser day{Format::RoundRobin, 2};
    day.rule(keyedIn(day.state, 0, Score::White, Basis::Paper));
    day.play(0, Score::White, {{7, 2}});
    day.settle();
    CHECK_FALSE(day.state.pairings[0].isDisputed);
    CHECK(day.state.standings[0].combats == 7);
}

TEST_CASE("A team that withdraws keeps its results, and gives walkovers") {
    Organiser day{Format::DoubleElimination, 4};
    day.beat(1, 4);
    day.rule(withdrawal(day.tournament, 0));
    day.beat(2, 3);
    day.beat(3, 4);
    day.beat(2, 3);
    CHECK(day.ranking() == "2, 3, 1, 4");
    CHECK((day.state.champion == 1U && day.state.standings[2].wins == 1));
}

TEST_CASE("Tie-breaks go in the organiser's order, and say which decided") {
    Organiser day{Format::RoundRobin, 3};
    CHECK(day.ranking() == "1 seeding, 2 seeding, 3 seeding");
    day.beat(1, 2, 5, 1);
    day.beat(2, 3, 9, 1);
    day.beat(3, 1, 5, 2);
    CHECK(day.ranking() == "2 combats, 3 head-to-head, 1 head-to-head");
    day.tournament.plan.terms.tieBreaks = {TieBreak::Kings, TieBreak::Combats};
    day.settle();
    CHECK(day.ranking() == "3 kings, 2 combats, 1 combats");

    day.rule(keyedIn(day.state, 0, day.state.pairings[0].result->score, Basis::Paper));
    CHECK(day.ranking() == "1 seeding, 2 seeding, 3 seeding");
    day.tournament.plan.terms.tieBreaks = {TieBreak::DecidingMatch};
    day.settle();
    CHECK_FALSE(day.state.champion);
    day.beat(3, 2);
    day.beat(3, 1);
    CHECK(day.ranking() == "3 deciding-match, 1 deciding-match, 2 deciding-match");
    CHECK(day.state.champion == 2U);
}

TEST_CASE("The herald calls nobody who is still on another field") {
    Organiser day{Format::RoundRobin, 4, 2};
    CHECK(day.teller().summons(queuesOf(day.state)).at(0) ==
          "On field 1: Now fighting, 1 and 4! Arming next, 3 and 1! Making ready, 1 and 2!");
    day.beat(1, 4);
    CHECK(queuesOf(day.state).at(0).waitsFor == 1U);
    CHECK(day.teller().summons(queuesOf(day.state)).at(0) ==
          "On field 1: Arming next, 3 and 1! Making ready, 1 and 2!");
    CHECK_FALSE(queuesOf(day.state, 1).at(0).waitsFor);
    CHECK(queuesOf(day.state, 1).at(0).follows == 1U);
}
