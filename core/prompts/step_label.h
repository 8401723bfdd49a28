#pragma once

#include <string>

#include "core/match/match.h"

namespace layon::prompts {

// A few words for an action that the rules accept just after step `after`: "Round 2 won by Æthelflæd, Bishop".
std::string actionLabel(const Match& match, std::size_t after, const Action& action, const Translate& translate = {});

// The same for one that is only suggested, with no word of whose turn it is: "Knight g8 to f6".
std::string adviceLabel(const Match& match, std::size_t after, const Action& action, const Translate& translate = {});

// The same for a step of the match, for Undo, Redo and the match log.
std::string stepLabel(const Match& match, std::size_t step, const Translate& translate = {});

}  // namespace layon::prompts
