#include "core/prompts/badges.h"

#include <algorithm>

namespace layon::prompts {

std::vector<Badge> badgesOf(const PieceView& piece) {
    using enum Corner;
    std::vector<Badge> badges;
    const auto add = [&](Corner corner, const std::string& drawing, int number = 0, Team team = Team::White) {
        badges.push_back(
            {corner, static_cast<int>(std::ranges::count(badges, corner, &Badge::corner)), drawing, number, team});
    };

    if (piece.gambit) add(TopLeft, "gambit");
    for (const Team team : bothTeams)
        if (piece.successorOf[team]) add(TopLeft, spell(team) + "-successor", 0, team);
    if (piece.bound) add(TopLeft, "bound");
    if (piece.guarded) add(TopLeft, "guarded");

    if (!piece.prisoners.empty()) add(TopRight, "prisoners", static_cast<int>(piece.prisoners.size()));
    if (piece.health) add(TopRight, "health", piece.health->left);

    if (piece.rogue)
        add(BottomRight, "rogue");
    else if (piece.mark == Mark::Cleared)
        add(BottomRight, "cleared");
    else if (piece.mark != Mark::Staying)
        add(BottomRight, piece.mark == Mark::Survived ? "survived" : "interferer");
    if (piece.frozen) add(BottomRight, "frozen");
    if (piece.inCheck) add(BottomRight, "check");

    if (piece.convertTurns > 0) add(BottomLeft, "convert", piece.convertTurns);
    if (piece.leaps) add(BottomLeft, "leaps");
    return badges;
}

}  // namespace layon::prompts
