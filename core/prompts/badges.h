#pragma once

#include <string>
#include <vector>

#include "core/match/view.h"

namespace layon::prompts {

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomRight, BottomLeft };
constexpr auto spellings(Corner) { return std::array{"top-left", "top-right", "bottom-right", "bottom-left"}; }

// A small sign on a piece, on the marshal's board and on the phones'.
struct Badge {
    Corner corner = Corner::TopLeft;
    int place = 0;  // How many are in that corner before it.
    std::string drawing;
    int number = 0;
    Team team = Team::White;  // Whose colour it wears, if it has one.
};

std::vector<Badge> badgesOf(const PieceView& piece);

}  // namespace layon::prompts
