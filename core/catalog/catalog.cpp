#include "core/catalog/catalog.h"

#include "core/sca/sca.h"
#include "core/table/games.h"
#include "core/text/text.h"

namespace layon {

std::span<const GameInfo> games() {
    // clang-format off
    static const std::vector<GameInfo> catalog{
        sca::info(),
        table::chess(),
        table::corner(),
        table::noRooks(),
        table::transport(),
        table::reality(),
        table::triAndGo(),
        table::rpg(),
    };
    // clang-format on
    return catalog;
}

Result<const GameInfo*> gameNamed(std::string_view name) {
    std::string names;
    for (const GameInfo& game : games()) {
        if (game.name == name) return &game;
        names += (names.empty() ? "" : ", ") + spell(game.name);
    }
    return refuse("There is no game “%1”. The games are: %2", noRule, excerpt(name), names);
}

Result<Match> startMatch(Setup setup) {
    return gameNamed(setup.game).and_then([&](const GameInfo* game) { return Match::start(*game, std::move(setup)); });
}

}  // namespace layon
