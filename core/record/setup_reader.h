#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "core/match/match.h"

namespace layon::record {

class Words;

struct RefusedLine {
    std::size_t line = 0;  // From 1.
    Refusal refusal;
};

template <typename T>
using Read = tl::expected<T, RefusedLine>;

Checked checkId(std::string_view id);

// Gathers the set-up lines. They come in any order, so most can only be judged when all are in.
class SetupReader {
public:
    static bool isSetupLine(Words words);
    Checked read(Words& words, std::size_t line);
    Read<Match> start() const;

    // The set-up so far, and the line that last set each part of it.
    struct Draft {
        Setup setup;
        std::size_t line = 0;
        std::size_t positionLine = 0;
        std::map<std::string, std::size_t> optionLines;
        std::map<Home, std::size_t> absentLines;
        std::map<Home, std::size_t> fighterLines;
        std::map<std::string, std::size_t> placeInPeople;  // By name key.
        std::map<std::string, std::size_t> placeInTags;
    };

private:
    Draft m_draft;
};

}  // namespace layon::record
