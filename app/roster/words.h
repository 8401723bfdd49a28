#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// Headings, labels and roles are known by their English words.
namespace layon::roster {

using Words = std::vector<std::string>;

// In lower case, with no punctuation: "S.C.A._Name *" is "sca" and "name".
Words wordsOf(std::string_view text);

// A vocabulary is its words, with a space between each.
bool isIn(std::string_view word, std::string_view vocabulary);

inline bool anyIn(const Words& words, std::string_view vocabulary) {
    return std::ranges::any_of(words, [&](const std::string& word) { return isIn(word, vocabulary); });
}

inline bool allIn(const Words& words, std::string_view vocabulary) {
    return !words.empty() &&
           std::ranges::all_of(words, [&](const std::string& word) { return isIn(word, vocabulary); });
}

}  // namespace layon::roster
