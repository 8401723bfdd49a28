#pragma once

#include <algorithm>

#include "core/marshal/trail.h"
#include "tests/support/catch.h"
#include "tests/support/test_match.h"

namespace layon::test {

inline std::vector<marshal::Tile> tilesOf(const marshal::Page& page) {
    std::vector<marshal::Tile> tiles;
    for (const marshal::Section& section : page.sections)
        tiles.insert(tiles.end(), section.tiles.begin(), section.tiles.end());
    if (page.primary) tiles.push_back(*page.primary);
    return tiles;
}

// Taps the Marshal menu's squares ("e4") and tiles, and plays what it is given to record.
struct Walker {
    TestMatch match;
    marshal::Trail trail;

    void tap(const std::vector<std::string>& targets) {
        for (const std::string& target : targets) {
            const marshal::Page page = trail.ask(*match).page;
            INFO(page.title << ": " << target);
            const std::vector<marshal::Tile> tiles = tilesOf(page);
            const auto tile = std::ranges::find(tiles, target, &marshal::Tile::id);
            REQUIRE((tile != tiles.end() || parseSquare(target)));
            const marshal::Response response = tile == tiles.end() ? tapSquare(page, square(target)) : tile->response;
            if (const auto* refusal = std::get_if<Refusal>(&response)) FAIL(explain(*refusal));
            if (const auto* next = std::get_if<marshal::Next>(&response)) trail.follow(*next);
            if (const auto* recording = std::get_if<marshal::Recording>(&response))
                for (const Action& action : recording->actions) match.play(spell(action));
        }
    }
};

}  // namespace layon::test
