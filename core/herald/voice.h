#pragma once

#include "core/text/phrase.h"
#include "core/text/spelling.h"

#include <array>
#include <cstdint>

namespace layon::herald {

enum class Style : std::uint8_t { Plain, Ceremonial };
constexpr auto spellings(Style) { return std::array{"plain", "ceremonial"}; }

struct Voice {
    Style style = Style::Plain;
    Translate translate;
};

}  // namespace layon::herald
