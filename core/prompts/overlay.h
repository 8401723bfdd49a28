#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/match/view.h"

// What is drawn on the board besides its pieces.
namespace layon::prompts {

// Each is spelled as its drawing is named. The last four come from the view itself (picture.h).
enum class SquareMark : std::uint8_t {
    None,
    Selected,
    Open,
    Choosable,
    FoughtFor,
    CardOpen,
    Check,
    LastMove,
    PromotesWhite,
    PromotesBlack
};
constexpr auto spellings(SquareMark) {
    return std::array{"none",      "selected", "open",      "choosable",      "fought-for",
                      "card-open", "check",    "last-move", "promotes-white", "promotes-black"};
}

// A piece where it would stand.
struct Ghost {
    Piece piece;
    Square square;
};

struct Arrow {
    enum class Stroke : std::uint8_t { Solid, Dashed, Faint };

    std::vector<Square> squares;
    Stroke stroke = Stroke::Solid;
    std::string letter;
    friend bool operator==(const Arrow&, const Arrow&) = default;
};

struct Overlay {
    std::array<SquareMark, Square::count> marks{};
    std::array<int, Square::count> damage{};  // P.3
    std::vector<Ghost> ghosts;
    std::vector<Arrow> arrows;
    std::optional<Team> nearTeam;  // 2.3 The end being considered, before it is recorded.

    void mark(Square square, SquareMark mark) { marks[square.index()] = mark; }
    // Dots the square if it is empty, and brackets it if not.
    void invite(const View& view, Square square) {
        mark(square, view.at(square) ? SquareMark::Choosable : SquareMark::Open);
    }
    SquareMark markAt(Square square) const { return marks[square.index()]; }
};

// The combat, the Knight's route or the blow that a view is in the middle of.
Overlay overlayOf(const View& view);

}  // namespace layon::prompts
