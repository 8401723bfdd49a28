#pragma once

#include <string>
#include <vector>

#include "core/match/match.h"

namespace layon::marshal {

// A line of the match log. It is worded only when it comes into sight.
struct LogLine {
    std::string time;
    std::string turn;
    std::string label;
    std::string account;  // What came of it, private notes included.
};

// The steps that stand, latest first, and last the start.
std::vector<std::size_t> linesOfLog(const Match& match);

LogLine logLine(const Match& match, std::size_t step, const Translate& translate = {});

}  // namespace layon::marshal
