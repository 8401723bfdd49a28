#include <set>
#include <utility>

#include "tests/core/marshal/walker.h"
#include "tests/support/random_player.h"

namespace layon::marshal {
namespace {

using test::tilesOf;

// Taps through the menu at random, and now and then undoes under it.
class Wanderer {
public:
    Wanderer(Match& match, test::RandomPlayer& player) : m_match{match}, m_player{player} {}

    void wander() {
        Trail trail;
        bool hasUndone = false;
        bool wasInLog = false;  // A line of the log gives its refusal only once it is tapped.
        for (int tap = 0; tap < 12; ++tap) {
            const auto [page, setback] = trail.ask(m_match);
            INFO(page.title);
            REQUIRE((!setback || hasUndone || wasInLog));
            wasInLog = page.part == Part::Log;
            checkTiles(page);

            hasUndone = m_player.oneIn(12) && m_match.play({action::Undo{}, m_match.now().at}).has_value();
            if (hasUndone) continue;
            const Response response = anyResponse(page);
            if (const auto* next = std::get_if<Next>(&response)) trail.follow(*next);
            if (const auto* recording = std::get_if<Recording>(&response)) return record(*recording);
        }
    }

    const std::set<std::string>& recorded() const { return m_recorded; }

private:
    static void checkTiles(const Page& page) {
        std::set<std::string> ids;
        for (const Tile& tile : tilesOf(page)) {
            INFO(tile.id);
            REQUIRE(!tile.label.empty());
            REQUIRE(ids.insert(tile.id).second);
        }
    }

    Response anyResponse(const Page& page) {
        const std::vector<Tile> tiles = tilesOf(page);
        if (page.primary && m_player.oneIn(2)) return page.primary->response;
        if (page.withStep && !page.steps.empty()) return page.withStep(m_player.anyOf(page.steps));
        if (page.withText && tiles.empty()) return page.withText("Wren Tollgate");
        if (page.withOption) {
            const OptionSpec option = m_player.anyOf(m_match.game().options);
            return page.withOption(spell(option.name),
                                   option.words.empty() ? "5" : spell(m_player.anyOf(option.words)));
        }
        if (!page.squares.empty() && (tiles.empty() || m_player.oneIn(2))) return m_player.anyOf(page.squares).second;
        return tiles.empty() ? Response{} : m_player.anyOf(tiles).response;
    }

    void record(const Recording& recording) {
        for (bool isJoined = false; const Action& action : recording.actions) {
            const std::string line = spell(action);
            INFO(line);
            REQUIRE(m_match.play({action, m_match.now().at, std::exchange(isJoined, true)}));
            m_recorded.insert(line.substr(0, line.find(' ')));
        }
        while (m_match.prompt() == Prompt::Over) REQUIRE(m_match.play({action::Undo{}, m_match.now().at}));
    }

    Match& m_match;
    test::RandomPlayer& m_player;
    std::set<std::string> m_recorded;
};

std::set<std::string> recordedByWandering(const GameInfo& game, std::uint32_t seeds) {
    std::set<std::string> recorded;
    for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
        INFO(game.name << ", seed " << seed);
        test::RandomPlayer player{seed};
        Match match = startMatch(player.setupFor(game)).value();
        Wanderer wanderer{match, player};
        for (int visit = 0; visit < 60; ++visit) {
            wanderer.wander();
            player.playOn(match, match.actionCount() + 3);
        }
        recorded.insert(wanderer.recorded().begin(), wanderer.recorded().end());
    }
    return recorded;
}

TEST_CASE("Whatever the Marshal menu offers is accepted, though Undo changes the match under it", "[marshal]") {
    for (const GameInfo& game : games()) {
        const std::set<std::string> recorded = recordedByWandering(game, game.has.combats ? 12 : 1);
        CHECK(!recorded.empty());
        if (!game.has.combats) continue;
        for (const char* keyword : {"substitute", "assign", "place", "remove", "note", "end", "play-stands", "house",
                                    "clock", "clear-for-final", "adjourn", "amend", "played"}) {
            INFO(keyword);
            CHECK(recorded.contains(keyword));
        }
    }
}

TEST_CASE("The Marshal menu leaves out the powers that a game does not have", "[marshal]") {
    for (const GameInfo& game : games()) {
        INFO(game.name);
        std::set<std::string> ids;
        for (const Tile& tile : tilesOf(Trail{}.ask(startMatch({.game = spell(game.name)}).value()).page))
            ids.insert(tile.id);
        for (const char* id : {"substitute", "ransom", "place", "remove", "play-stands", "final-combat"})
            CHECK(ids.contains(id) == game.has.combats);
        for (const char* id : {"assign", "note", "rewind", "redo", "adjourn", "end", "rulebook", "settings", "home"})
            CHECK(ids.contains(id));
    }
}

}  // namespace
}  // namespace layon::marshal
