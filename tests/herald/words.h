#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include "core/herald/call.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

namespace layon::test {

inline const herald::Voice plain{herald::Style::Plain};
inline const herald::Voice ceremonial{herald::Style::Ceremonial};

inline std::string contentOf(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream{path}.rdbuf();
    return content.str();
}

inline std::string cryOf(const TestMatch& match) { return herald::written(herald::currentCall(*match).cry); }

inline bool holds(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

// Whole sentences, with every placeholder filled.
inline void checkSentences(const herald::Text& text) {
    const std::string words = herald::written(text);
    INFO(words);
    REQUIRE_FALSE(words.empty());
    CHECK((words.front() < 'a' || words.front() > 'z' || text.front().role == herald::Span::Role::Square));
    CHECK((words.ends_with('.') || words.ends_with('!') || words.ends_with('?') || words.ends_with("”")));
    for (const char* const blemish : {"%", "  ", " .", " ,", ". the ", "! the ", "the the ", "\n"})
        CHECK_FALSE(holds(words, blemish));
}

}  // namespace layon::test
