#include "app/roster/words.h"

#include "core/text/text.h"

namespace layon::roster {

Words wordsOf(std::string_view text) {
    Words words{""};
    for (const char letter : asciiLower(text)) {
        const bool followsInitial = letter == '.' && words.back().size() <= 2;
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            words.back() += letter;
        else if (!words.back().empty() && !followsInitial)
            words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

bool isIn(std::string_view word, std::string_view vocabulary) {
    for (std::size_t at = vocabulary.find(word); at != std::string_view::npos; at = vocabulary.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || vocabulary[at - 1] == ' ') && (end == vocabulary.size() || vocabulary[end] == ' ')) return true;
    }
    return false;
}

}  // namespace layon::roster
