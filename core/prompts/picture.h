#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/prompts/overlay.h"
#include "core/text/phrase.h"

// All that is drawn on a board. The tablet, the phones and the reports each draw as much of it as they have room for.
namespace layon::prompts {

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomRight, BottomLeft };
constexpr auto spellings(Corner) { return std::array{"top-left", "top-right", "bottom-right", "bottom-left"}; }

// Each is spelled as its drawing is named.
enum class Sign : std::uint8_t {
    Gambit,
    WhiteSuccessor,
    BlackSuccessor,
    Bound,
    Guarded,
    Prisoners,
    Health,
    Rogue,
    Cleared,
    Survived,
    Interferer,
    Frozen,
    Check,
    Convert,
    Leaps,
};
constexpr auto spellings(Sign) {
    return std::array{"gambit",     "white-successor", "black-successor", "bound",   "guarded",
                      "prisoners",  "health",          "rogue",           "cleared", "survived",
                      "interferer", "frozen",          "check",           "convert", "leaps"};
}

// A small sign on a piece.
struct Badge {
    Sign sign = Sign::Gambit;
    Corner corner = Corner::TopLeft;
    int place = 0;  // How many are in that corner before it.
    int number = 0;
    Team team = Team::White;  // Whose colour it wears, if it has one.
    friend bool operator==(const Badge&, const Badge&) = default;
};

// What a piece stands on.
enum class Plate : std::uint8_t { None, Cleared, Barrier };
constexpr auto spellings(Plate) { return std::array{"none", "cleared", "barrier"}; }

// What an onlooker should notice about a square.
enum class News : std::uint8_t { None, Fighting, Check, LastMove };
constexpr auto spellings(News) { return std::array{"", "fighting", "check", "last"}; }

struct SquarePicture {
    Square square;
    bool isDark = false;
    bool isLatest = false;  // The last move began or ended here.
    News news = News::None;
    SquareMark mark = SquareMark::None;  // For the marshal: the overlay's, or else what matters most here.
    std::optional<Team> promotes;        // K.4
    std::optional<PortalPair> portal;
    const PieceView* piece = nullptr;  // In the view.
    Plate plate = Plate::None;
    std::vector<Badge> badges;
    // K.2 Which way a pawn walks, if that is not up its file: in degrees, clockwise from the way to the eighth rank.
    std::optional<int> bearing;
};

// A few characters on a square.
struct Tag {
    enum class Use : std::uint8_t { Tally, Damage, Letter };

    Square square;
    Use use = Use::Tally;
    std::string text;
    friend bool operator==(const Tag&, const Tag&) = default;
};
constexpr auto spellings(Tag::Use) { return std::array{"tally", "damage", "letter"}; }

// One straight part of an arrow.
struct Leg {
    Square from;
    Square to;
    Arrow::Stroke stroke = Arrow::Stroke::Solid;
    bool isFirst = false;
    bool isLast = false;
    friend bool operator==(const Leg&, const Leg&) = default;
};

struct BoardPicture {
    std::array<SquarePicture, Square::count> squares;  // By their indexes.
    std::vector<Ghost> ghosts;
    std::vector<Tag> tags;
    std::vector<Leg> routes;  // These pass under the pieces,
    std::vector<Leg> arrows;  // and these over them.
    Team nearTeam = Team::White;
};

// The view must outlast the picture.
BoardPicture pictureOf(const View& view, const Overlay& overlay = {}, const Translate& translate = {});

}  // namespace layon::prompts
