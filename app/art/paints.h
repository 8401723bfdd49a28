#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// The teams' colours, for the screen, the phones and the reports alike.
namespace layon::art {

struct Paint {
    std::string_view tincture;  // As the record spells it.
    const char* field;          // Behind text.
    const char* piece;          // Where it has to stand out from both ivory and black.
    bool isMetal = false;       // It takes dark text.
};

inline constexpr std::array paints{Paint{"azure", "#1A4FAE", "#1F5BC4"},        Paint{"gules", "#A81C2B", "#D5303C"},
                                   Paint{"vert", "#1E6B3A", "#27904C"},         Paint{"purpure", "#5B2C91", "#8347C9"},
                                   Paint{"tenne", "#9A4307", "#D0620F"},        Paint{"or", "#E8B84A", "#E8B84A", true},
                                   Paint{"argent", "#E4E6EA", "#B4BAC6", true}, Paint{"sable", "#2A2E38", "#565D6E"}};

// Sable, for one who has no team.
inline const Paint& paintOf(std::string_view tincture) {
    return *std::ranges::find(paints.begin(), paints.end() - 1, tincture, &Paint::tincture);
}

}  // namespace layon::art
