#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "core/text/phrase.h"

namespace layon {

struct Rule {
    std::string_view number;
};
inline constexpr Rule noRule{};

// Why something cannot be done, in words for a marshal.
struct Refusal {
    Phrase why;             // One sentence, with no full stop.
    std::string_view rule;  // "4.2", or empty where no rule was broken.
};

template <typename T>
using Result = tl::expected<T, Refusal>;
using Checked = Result<void>;
using Refused = tl::unexpected<Refusal>;

inline std::string spell(std::string_view text) { return std::string{text}; }
inline std::string spell(long long number) { return std::to_string(number); }

template <typename... Values>
Refused refuse(std::string_view pattern, Rule rule = noRule, const Values&... values) {
    return Refused{Refusal{Phrase{pattern, {spell(values)...}}, rule.number}};
}

// Hands a failed result's refusal on to the caller.
template <typename T>
Refused refusalOf(const Result<T>& result) {
    return Refused{result.error()};
}

// "Only a pawn can be the Gambit. See rule 2.1"
std::string explain(const Refusal& refusal, const Translate& translate = {});

}  // namespace layon
