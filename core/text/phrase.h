#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace layon {

// Turns an English pattern into the reader's language. An empty one leaves it English.
using Translate = std::function<std::string(std::string_view pattern)>;

// A whole sentence, kept apart from its values until it has been translated. %1 to %9 stand for the values.
struct Phrase {
    std::string_view pattern;  // A string literal.
    std::vector<std::string> values;
};

// Values go in as they are: a name that holds "%2" stays that name.
std::string say(const Phrase& phrase, const Translate& translate = {});

}  // namespace layon
