#pragma once

#include <array>
#include <vector>

#include "core/tournament/plan.h"

// Who meets whom, in what order and on which field. It depends on no result.
namespace layon::tournament {

// Where one side of a pairing comes from.
struct Source {
    enum class Kind : std::uint8_t { Seeded, Winner, Loser };
    Kind kind = Kind::Seeded;
    std::size_t index = 0;  // A seed, or an earlier pairing.
};

// A plain knockout is all on the winners' side.
enum class Stage : std::uint8_t { League, Decider, Winners, Losers, Final, SecondFinal };

struct Fixture {
    std::array<Source, 2> sources;  // In a league, White's first.
    Stage stage = Stage::League;
    int round = 1;  // Nobody plays twice in one.
    int wave = 1;   // Those of one wave can be played at the same time.
    int field = 1;
};

// In the order of play. A bye is no pairing.
using Draw = std::vector<Fixture>;

Draw drawOf(const Terms& terms, std::size_t entrants);

// A knockout among these, who are in the order of their seeding.
void addDeciders(Draw& draw, const std::vector<Seed>& tied, int fields);

}  // namespace layon::tournament
