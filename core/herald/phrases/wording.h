#pragma once

#include <array>
#include <string_view>

// This folder holds all that the herald says. Every string in it is offered to translators, with the //: comment
// above it. A team's name may be singular or plural, so it is never the subject of a verb.
namespace layon::herald {

// One or more whole sentences. The ceremonial style takes turns among its forms, or else uses the plain one.
struct Wording {
    std::string_view plain;
    std::array<std::string_view, 3> ceremonial{};
};

// A sentence with a pronoun. In `other`, %1 is the person's own pronoun (xe, ze), or the name of one who uses none.
struct PronounWording {
    std::string_view she;
    std::string_view he;
    std::string_view they;
    std::string_view other;
};

}  // namespace layon::herald
