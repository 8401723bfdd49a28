#pragma once

#include <tuple>

#include "core/tournament/words.h"

// The cross-table or the bracket, laid out once in design pixels. The screen, the phones and the paper only draw it.
namespace layon::tournament {

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    auto fields() { return std::tie(x, y, width, height); }  // For a browser's second window.
};

enum class Stress : std::uint8_t { Plain, Strong, Quiet };
constexpr auto spellings(Stress) { return std::array{"plain", "strong", "quiet"}; }

// One line, which is cut short if it does not fit.
struct Lettering {
    std::string text;
    Area area;  // Within its box.
    Stress stress = Stress::Plain;
    bool isCentred = false;

    int size() const { return stress == Stress::Quiet ? 15 : 18; }
    auto fields() { return std::tie(text, area, stress, isCentred); }
};

// A lit box is a match that is on now, or that needs the organiser.
enum class Ground : std::uint8_t { None, Card, Lit, Shaded, Line };
constexpr auto spellings(Ground) { return std::array{"none", "card", "lit", "shaded", "line"}; }

struct Box {
    Area area;
    Ground ground = Ground::None;
    std::vector<Lettering> lettering;
    std::optional<std::size_t> pairing;

    auto fields() { return std::tie(area, ground, lettering, pairing); }
};

struct Chart {
    std::string title;
    int width = 0;
    int height = 0;
    std::vector<Box> boxes;

    auto fields() { return std::tie(title, width, height, boxes); }
};

Chart chartOf(const Teller& teller, const std::vector<Queue>& queues);

}  // namespace layon::tournament
