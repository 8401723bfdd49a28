#pragma once

#include "core/tournament/offers.h"
#include "core/tournament/queues.h"

namespace layon::tournament {

// Its own, or else its format.
std::string titleOf(const Plan& plan, const Translate& translate = {});

// "2½"
std::string pointsOf(const Standing& standing);

// A pairing's number, as people see it.
inline std::string numberOf(std::size_t pairing) { return std::to_string(pairing + 1); }

// A tournament in words. The screens call a pairing a match.
struct Teller {
    const Tournament& tournament;
    const State& state;
    Translate translate;

    std::string said(const Phrase& phrase) const { return say(phrase, translate); }
    const std::string& name(Seed seed) const { return tournament.plan.entrants.at(seed).name; }

    // "Heronmere", or "the loser of match 3".
    std::string side(std::size_t pairing, Team team) const;

    std::string meeting(std::size_t pairing) const;  // "Heronmere against Ravensgard"
    std::string stage(std::size_t pairing) const;    // "Round 2", "Semi-final"
    std::string news(std::size_t pairing) const;     // Its result, or why it has none. May be empty.

    std::string result(const Scorecard& claim) const;  // "Heronmere won"
    std::string basis(const Scorecard& claim) const;   // "From paper"
    std::string ruling(const Ruling& ruling) const;

    // What the organiser is told before a ruling, a line each. None if it replaces and unsettles nothing.
    std::vector<std::string> warnings(const Ruling& ruling) const;

    // What no longer holds in a later state.
    std::vector<std::string> upsets(const State& after) const;

    // For the herald: who fights now, who arms and who makes ready; or else the champion's proclamation.
    std::vector<std::string> summons(const std::vector<Queue>& queues) const;
};

}  // namespace layon::tournament
