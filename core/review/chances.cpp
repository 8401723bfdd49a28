#include "core/review/chances.h"

#include <algorithm>
#include <cmath>

#include "core/engine/search.h"
#include "core/review/timeline.h"

namespace layon::review {
namespace {

constexpr std::size_t mostSwings = 4;
constexpr std::size_t nodesForMatch = 300'000;
constexpr std::size_t nodesForSecondLook = 15'000;
constexpr double leastSwing = 0.1;
constexpr double leastBlunder = 0.14;

struct Verdict {
    double white = 0;
    std::optional<Action> best;
};

struct Assessor {
    const Match& match;
    const std::function<bool()>& isStopped;
    std::vector<ChartPoint> points = chart(match);

    Verdict at(std::size_t step, std::size_t nodes) const {
        const Moment& moment = match.steps()[step].after;
        if (moment.prompt() == Prompt::Over) {
            const std::optional<Team> winner = moment.view().outcome->winner;
            return {!winner ? 0.5 : winner == Team::White ? 1 : 0};
        }
        engine::Finding finding = engine::search(*moment.game, {.nodes = nodes, .isStopped = isStopped});
        return {engine::chanceOf(finding.lead, moment.game->clearLead()), std::move(finding.best)};
    }

    std::optional<Swing> turningPoint(std::size_t turn, const std::vector<Happening>& happenings) const {
        Happening weightiest{points[turn].step};
        for (const Happening& each : happenings)
            if (each.step > points[turn - 1].step && each.step <= points[turn].step && each.weight > weightiest.weight)
                weightiest = each;
        if (weightiest.weight == Weight::Routine) return std::nullopt;
        return Swing{turn, weightiest.step};
    }

    // A longer search must agree that the move lost ground, and find another.
    std::optional<Swing> blunder(std::size_t turn) const {
        for (std::size_t step = points[turn - 1].step + 1; step <= points[turn].step; ++step) {
            const Moment& before = match.steps()[step - 1].after;
            const Step& played = match.steps()[step];
            if (!played.stands() || before.prompt() != Prompt::Move ||
                played.after.game->turnNumber() + (played.after.game->prompt() == Prompt::Move ? 0 : 1) <=
                    before.game->turnNumber() ||
                !played.takesBack.empty())
                continue;

            const Verdict could = at(step - 1, nodesForSecondLook);
            const double lost = (could.white - at(step, nodesForSecondLook).white) *
                                (before.game->decider().team == Team::White ? 1 : -1);
            if (lost < leastBlunder || spell(played.entry.action).starts_with(spell(*could.best))) return std::nullopt;
            return Swing{turn, step, spell(*could.best)};
        }
        return std::nullopt;
    }
};

}  // namespace

Chances chancesOf(const Match& match, const std::function<bool()>& isStopped) {
    const Assessor assessor{match, isStopped};
    const bool isFought = match.game().has.combats;
    const std::size_t nodes =
        std::clamp<std::size_t>(nodesForMatch / assessor.points.size(), 100, isFought ? 300 : 4000);
    Chances chances;
    for (const ChartPoint& point : assessor.points) chances.white.push_back(assessor.at(point.step, nodes).white);

    const auto sizeOf = [&](std::size_t turn) { return std::abs(chances.white[turn] - chances.white[turn - 1]); };
    std::vector<std::size_t> turns;
    for (std::size_t turn = 1; turn < chances.white.size(); ++turn)
        if (sizeOf(turn) >= leastSwing) turns.push_back(turn);
    std::ranges::stable_sort(turns, std::greater{}, sizeOf);
    turns.resize(std::min(turns.size(), 3 * mostSwings));

    const std::vector<Happening> happenings = timeline(match, false);
    for (const std::size_t turn : turns) {
        if (chances.swings.size() == mostSwings) break;
        if (const auto swing = isFought ? assessor.turningPoint(turn, happenings) : assessor.blunder(turn))
            chances.swings.push_back(*swing);
    }
    std::ranges::sort(chances.swings, {}, &Swing::turn);
    return chances;
}

}  // namespace layon::review
