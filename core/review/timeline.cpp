#include "core/review/timeline.h"

#include <algorithm>

#include "core/match/annotations.h"
#include "core/review/one_of.h"

namespace layon::review {
namespace {

bool isUndo(const Step& step) { return std::holds_alternative<action::Undo>(step.entry.action); }
bool changesMatch(const Step& step) { return step.stands() && !isUndo(step) && !alwaysStands(step.entry.action); }

bool isCorrection(const Action& action) {
    using namespace action;
    return isOneOf<Undo, PlayStands, Place, Remove, House, ClockAdd, ClockRestart, ClockStop, Played>(action);
}

bool isRuling(const Action& action) {
    using namespace action;
    return isOneOf<Forfeit, Pass, Substitute, Assign, End, FinalCombat, Adjourn>(action);
}

Weight weightOf(const Event& event) {
    constexpr Weight turning = Weight::TurningPoint;
    return std::visit(Overloaded{
                          [](const event::Killed& killed) {
                              const bool isGrave =
                                  killed.piece.kind == Kind::King || killed.cause == event::Cause::NoMercy;
                              return isGrave ? turning : Weight::Notable;
                          },
                          [](const event::RansomNoted& ransom) {
                              return ransom.step == RansomStep::Paid ? turning : Weight::Notable;
                          },
                          [](const event::Challenged& challenge) { return challenge.won ? turning : Weight::Notable; },
                          [](const event::Crowned&) { return turning; },
                          [](const event::WentRogue&) { return turning; },
                          [](const event::Ended&) { return turning; },
                          [](const event::CombatDecided&) { return Weight::Notable; },
                          [](const event::Freed&) { return Weight::Notable; },
                          [](const event::Promoted&) { return Weight::Notable; },
                          [](const event::Converted&) { return Weight::Notable; },
                          [](const event::PortalsClosed&) { return Weight::Notable; },
                          [](const auto&) { return Weight::Routine; },
                      },
                      event);
}

Weight weightOf(const Events& events) {
    const auto isRelease = [](const Event& event) { return std::holds_alternative<event::Freed>(event); };
    Weight weight = std::ranges::count_if(events, isRelease) > 1 ? Weight::TurningPoint : Weight::Routine;
    for (const Event& event : events) weight = std::max(weight, weightOf(event));
    return weight;
}

}  // namespace

std::vector<Happening> timeline(const Match& match, bool withUndone) {
    std::vector<Happening> happenings{Happening{}};
    int turnNumber = match.steps().front().after.game->turnNumber();
    for (std::size_t index = 1; index < match.steps().size(); ++index) {
        const Step& step = match.steps()[index];
        if (isAnnotation(step.entry.action) || (!withUndone && (!step.stands() || isUndo(step)))) continue;
        happenings.push_back({index, turnNumber, weightOf(step.events),
                              std::holds_alternative<action::Note>(step.entry.action), isCorrection(step.entry.action),
                              isRuling(step.entry.action), !step.stands()});
        if (withUndone || changesMatch(step)) turnNumber = step.after.game->turnNumber();
    }
    return happenings;
}

std::size_t standingStep(const Match& match, std::size_t step) {
    while (step > 0 && !changesMatch(match.steps()[step])) --step;
    return step;
}

std::vector<ChartPoint> chart(const Match& match) {
    std::vector<ChartPoint> points;
    std::size_t turn = 0;
    for (std::size_t index = 0; index < match.steps().size(); ++index) {
        const Step& step = match.steps()[index];
        if (index > 0 && !changesMatch(step)) continue;
        const Board& board = step.after.game->board();
        const ChartPoint point{index, {{board.countStanding(Team::White), board.countStanding(Team::Black)}}};
        points.resize(turn + 1, point);
        points.back() = point;
        turn = static_cast<std::size_t>(step.after.game->turnNumber());
    }
    return points;
}

ChartScale scaleOf(const std::vector<ChartPoint>& points) {
    ChartScale scale{.turns = std::max(1, static_cast<int>(points.size()) - 1)};
    while (scale.turns / scale.turnsApart > 6) scale.turnsApart *= scale.turnsApart == 1 ? 5 : 2;
    for (const ChartPoint& point : points) scale.most = std::max(scale.most, std::ranges::max(point.standing.values));
    scale.countsApart = (scale.most + 3) / 4;
    scale.most = 4 * scale.countsApart;
    return scale;
}

}  // namespace layon::review
