#pragma once

#include "core/herald/phrases/wording.h"

// The story's sentences that have a pronoun. The rest are in core/story.
namespace layon::herald::phrase {

//: %1 is a pronoun or a name, and %2 a number.
inline constexpr PronounWording wonInARow{"She won %2 combats in a row.", "He won %2 combats in a row.",
                                          "They won %2 combats in a row.", "In that time %1 won %2 combats in a row."};

//: %1 is a pronoun or a name, and %2 a number.
inline constexpr PronounWording wonWithoutLoss{
    "She came through %2 fights unbeaten.", "He came through %2 fights unbeaten.",
    "They came through %2 fights unbeaten.", "There %1 came through %2 fights unbeaten."};

//: %1 is a pronoun or a name, and %2 is quoted.
inline constexpr PronounWording priceOfFreedom{"The price of her freedom was %2", "The price of his freedom was %2",
                                               "The price of their freedom was %2", "To go free, %1 paid %2"};

}  // namespace layon::herald::phrase
