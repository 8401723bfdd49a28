#pragma once

#include <vector>

#include "core/herald/call.h"

// The opening and the closing, which are too long for a call and are read a verse at a time.
namespace layon::herald {

struct Verse {
    Text text;
    std::vector<Named> people;
};

enum class Introductions : std::uint8_t {
    Full,   // Every named fighter.
    Short,  // Each team's leader, King and Queen.
};
constexpr auto spellings(Introductions) { return std::array{"full", "short"}; }

// Both teams, as they stand after a step.
std::vector<Verse> opening(const Match& match, std::size_t step, Introductions length, const Voice& voice = {});

// The result and the day's deeds, for which it reads the whole match. Empty until the match is over.
std::vector<Verse> closing(const Match& match, const Voice& voice = {});

}  // namespace layon::herald
