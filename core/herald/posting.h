#pragma once

#include <string>

#include "core/match/match.h"

namespace layon::herald {

// What one fighter needs to know now.
struct Posting {
    std::string where;  // Large: a square, or a word.
    std::string whose;  // Who holds them, if anyone does.
    std::string task;
};

Posting postingOf(const Match& match, const View& view, const PieceView& piece, const Translate& translate = {});

}  // namespace layon::herald
