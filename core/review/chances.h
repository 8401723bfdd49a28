#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "core/match/match.h"

// Where a match turned, as the engine sees it. Every fight is taken to be even, so it rates no fighter.
namespace layon::review {

// A turn that changed who was likely to win.
struct Swing {
    std::size_t turn = 0;
    std::size_t step = 0;  // The table game's move, or the turn's weightiest step.
    std::string better;    // In a table game, the line of an action that would have lost less.

    auto fields() { return std::tie(turn, step, better); }  // For a job.
};

struct Chances {
    std::vector<double> white;  // For each point of the chart. A draw counts as half.
    std::vector<Swing> swings;  // In the order played.

    auto fields() { return std::tie(white, swings); }
};

Chances chancesOf(const Match& match, const std::function<bool()>& isStopped = {});

}  // namespace layon::review
