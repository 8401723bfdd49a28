#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/match/match.h"

// A game's tags, to and from a match's set-up.
namespace layon::pgn {

using Tags = std::vector<std::pair<std::string, std::string>>;

namespace tag {
inline constexpr std::string_view id = "LayOnId";
inline constexpr std::string_view position = "FEN";
inline constexpr std::string_view result = "Result";
inline constexpr std::string_view variant = "Variant";
}  // namespace tag

// Letter case does not count in a tag's name.
bool isNamed(std::string_view name, std::string_view wanted);

// Empty if the tag is missing, or is "?".
std::string_view valueOf(const Tags& tags, std::string_view name);

// Refuses a tag that no match of ours could have.
Checked checkTag(std::string_view name, std::string_view value);

Setup setupFrom(const Tags& tags);

// The seven that PGN requires, in their order, and then the rest in ASCII order.
Tags tagsOf(const Match& match);

// "1-0", "0-1", "1/2-1/2" or "*", which is also for a double forfeit.
std::string_view resultOf(const Match& match);

// The `end` for a result that the board does not show. The result is not "*".
action::End endFor(std::string_view result, const Tags& tags);

// The `end` that a Result tag of 0-0, +/-, -/+ or the like stands for.
std::optional<action::End> forfeitIn(const Tags& tags);

// With all six fields.
std::string startingFen(const Match& match);

}  // namespace layon::pgn
