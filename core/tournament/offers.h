#pragma once

#include "core/tournament/state.h"

// The rulings that the organiser can make. Each is still without its id and stamp.
namespace layon::tournament {

// In place of whatever result the pairing has.
Result<Ruling> keyedIn(const State& state, std::size_t pairing, Score score, Basis basis);
Result<Ruling> cleared(const State& state, std::size_t pairing);

// Of the results that claim a pairing, the one with that id, or that match's.
Result<Ruling> chosen(const State& state, std::size_t pairing, std::string_view claimId);

// All of those that make sense for the pairing now.
std::vector<Ruling> offersFor(const State& state, std::size_t pairing);

Result<Ruling> withdrawal(const Tournament& tournament, Seed entrant);
Result<Ruling> comeback(const Tournament& tournament, Seed entrant);

// Of the latest ruling that stands.
Result<Ruling> undoing(const Tournament& tournament);

struct Upset {
    std::vector<std::size_t> pairings;  // Played or in play, and would have other entrants.
    bool unseatsChampion = false;
};
Upset upsetBetween(const State& before, const State& after);

}  // namespace layon::tournament
