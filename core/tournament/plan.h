#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/setup.h"

// What is settled before a tournament's first match, and never changes (docs/tournaments.md).
namespace layon::tournament {

enum class Format : std::uint8_t { RoundRobin, DoubleRoundRobin, Knockout, DoubleElimination };
constexpr auto spellings(Format) {
    return std::array{"round-robin", "double-round-robin", "knockout", "double-elimination"};
}
constexpr bool isLeague(Format format) { return format <= Format::DoubleRoundRobin; }

enum class TieBreak : std::uint8_t { HeadToHead, Combats, Kings, DecidingMatch, Seeding };
constexpr auto spellings(TieBreak) {
    return std::array{"head-to-head", "combats", "kings", "deciding-match", "seeding"};
}

inline constexpr std::size_t mostEntrants = 64;
inline constexpr int mostFields = 32;

// An entrant's place in the seeding, from 0.
using Seed = std::size_t;

// A team of the event, or a person.
struct Entrant {
    std::string name;
    std::string id;
    std::optional<Tincture> colour;
};

// All that the draw and the standings depend on, but for the number of entrants.
struct Terms {
    Format format = Format::RoundRobin;
    int fields = 1;
    std::string game = "sca";
    OptionValues options;
    bool isOfPeople = false;
    std::vector<TieBreak> tieBreaks{TieBreak::HeadToHead, TieBreak::Combats, TieBreak::Kings};  // Then the seeding.
    friend bool operator==(const Terms&, const Terms&) = default;
};

struct Plan {
    std::string id;
    std::string title;
    Terms terms;
    std::vector<Entrant> entrants;  // By seed.
};

Checked checkPlan(const Plan& plan);

// As rule 11.1 compares names.
std::optional<Seed> seedNamed(const Plan& plan, std::string_view name);

Phrase inWords(Format format);
Phrase inWords(TieBreak tieBreak);

}  // namespace layon::tournament
