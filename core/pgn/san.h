#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/match/match.h"

// A move in algebraic notation. The match says whether it is legal.
namespace layon::pgn {

// All that the notation says.
struct San {
    std::optional<Kind> kind;  // None if no letter names it.
    std::optional<int> fromFile;
    std::optional<int> fromRank;
    Square to;
    std::optional<Kind> promotion;
};

// The letters and digits that tell which move it is, with a letter for each figurine.
std::string essenceOf(std::string_view word);

// Takes the standard form and those that people write: 0-0, e8Q, Ng1-f3, g1f3, nf3, ♘f3. A small b is a file.
std::optional<San> readSan(std::string_view word, Team team);

// The one move that it can mean. If it is the only one to fit, whether it is legal is left to the match.
Result<action::Move> moveFor(const San& san, Team team, const Match& match);

// The standard form, with + or #.
std::string writeSan(const Game& before, const action::Move& move, const Events& events);

}  // namespace layon::pgn
