#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "core/match/match.h"

// What a square says of its fighter.
namespace layon::prompts {

struct NameTag {
    std::string name;  // Short, and unlike any other in the match. Empty if the fighter is unnamed.
    bool hasYetToFight = false;
};

using NameTags = std::array<NameTag, Square::count>;  // By home.

// Nobody has yet to fight once the match is over, or in a game with no combats.
NameTags nameTagsAt(const Match& match, std::size_t step, int mostCharacters = 8);
// For a board whose lettering shrinks to fit, and so need not cut a word.
inline constexpr int wholeWords = 40;

// For each name, one of at most so many characters: "Osric", or beside another Osric, "Osric B".
std::map<std::string, std::string> shortNamesOf(const std::set<std::string>& names, int mostCharacters = 8);

}  // namespace layon::prompts
