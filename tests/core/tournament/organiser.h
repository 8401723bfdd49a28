#pragma once

#include <random>

#include "core/tournament/words.h"
#include "tests/support/catch.h"

namespace layon::test {

using namespace tournament;

inline constexpr std::array everyFormat{Format::RoundRobin, Format::DoubleRoundRobin, Format::Knockout,
                                        Format::DoubleElimination};

// A tournament whose entrants are called by their seeds, from "1".
struct Organiser {
    Tournament tournament;
    State state;

    Organiser(Format format, std::size_t entrants, int fields = 1) {
        tournament.plan = {.id = "cup", .terms = {.format = format, .fields = fields}};
        for (Seed seed = 0; seed < entrants; ++seed)
            tournament.plan.entrants.push_back({numberOf(seed), "team-" + numberOf(seed)});
        settle();
    }

    void settle() { state = stateOf(tournament); }
    Teller teller() const { return {tournament, state, {}}; }

    void rule(Result<Ruling> ruling) {
        REQUIRE(ruling);
        ruling->stamp = std::ssize(tournament.rulings) + 1;
        ruling->id = "ruling-" + spell(ruling->stamp);
        tournament.rulings.push_back(*ruling);
        settle();
    }

    // Without settling.
    Scorecard& play(std::size_t pairing, Score score, ByTeam<int> combats = {}, ByTeam<int> kings = {}) {
        const Pairing& played = state.pairings.at(pairing);
        const std::string id = "match-" + spell(std::ssize(tournament.played));
        return tournament.played.emplace_back(Scorecard{id,
                                                        pairing,
                                                        {{*played.side(Team::White), *played.side(Team::Black)}},
                                                        score,
                                                        Basis::Match,
                                                        id,
                                                        combats,
                                                        kings});
    }

    std::vector<std::size_t> playable() const {
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < state.pairings.size(); ++index)
            if (state.pairings[index].isOpen() && state.pairings[index].isKnown()) open.push_back(index);
        return open;
    }

    void playOut(std::mt19937& lot) {
        for (auto open = playable(); !open.empty(); open = playable()) {
            REQUIRE_FALSE(state.champion);
            for (const std::size_t index : open) {
                const auto scores = state.pairings[index].fixture.stage == Stage::League ? 3U : 2U;
                play(index, static_cast<Score>(lot() % scores), {{static_cast<int>(lot() % 3), 1}});
            }
            settle();
        }
    }

    // In the first open pairing of those two, by their numbers.
    void beat(Seed winner, Seed loser, int combats = 0, int kings = 0) {
        for (const std::size_t index : playable()) {
            const Pairing& pairing = state.pairings[index];
            if (!pairing.has(winner - 1) || !pairing.has(loser - 1)) continue;
            const Team side = pairing.side(Team::White) == winner - 1 ? Team::White : Team::Black;
            Scorecard& claim = play(index, winFor(side));
            claim.combats[side] = combats;
            claim.kings[side] = kings;
            return settle();
        }
        FAIL(winner << " and " << loser << " do not meet now");
    }

    // "2 combats, 1 head-to-head, 3"
    std::string ranking() const {
        std::string names;
        for (const Standing& each : state.standings)
            names += (names.empty() ? "" : ", ") + numberOf(each.entrant) +
                     (each.decidedBy ? ' ' + spell(*each.decidedBy) : "");
        return names;
    }

    std::string story() const {
        std::string lines;
        for (std::size_t index = 0; index < state.pairings.size(); ++index)
            lines += teller().meeting(index) + teller().news(index) + '\n';
        return lines + ranking();
    }
};

}  // namespace layon::test
