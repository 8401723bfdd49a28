#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "db/matches.h"

// What review counts in a match is kept, so that a career is added up without replaying it.
namespace layon::db {

// By subject (a person's id, or any other key such as "white"), then by the figure's name.
using Figures = std::map<std::string, std::map<std::string, std::int64_t>>;

struct Counter {
    int version = 1;  // Raise it when `count` changes.
    std::function<Figures(const Match&)> count;
};

struct CountedMatch {
    MatchSummary summary;
    Figures figures;
};

// A match is counted again only if it has changed. One that is unreadable is left out.
Attempt<std::vector<CountedMatch>> figuresOf(Archive& archive, const MatchQuery& query, const Counter& counter);

}  // namespace layon::db
