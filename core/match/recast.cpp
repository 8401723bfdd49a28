#include "core/match/recast.h"

#include <algorithm>
#include <map>

#include "core/match/officiating.h"

namespace layon {

std::size_t stepAfter(const std::vector<Step>& steps, int played) {
    return static_cast<std::size_t>(std::ranges::lower_bound(steps, played, {}, &Step::played) - steps.begin());
}

Checked recast(const Setup& setup, const std::vector<Step>& steps, const action::Played& played, Step& step) {
    constexpr Rule rule{"12.8"};
    const std::size_t from = stepAfter(steps, played.after);
    if (from == steps.size()) return refuse("The match has not had %1 actions", rule, played.after);
    const Moment& then = steps[from].after;
    const Piece* piece = then.game->board().find(played.piece);
    if (!piece) return refuse("No piece started on %1", rule, played.piece);
    if (Checked checked = checkNotLeader(setup, played.name); !checked) return checked;

    Lineup truth = *then.lineup;
    truth.assign(*piece, played.name);
    std::map<const Lineup*, std::shared_ptr<const Lineup>> made;  // Steps that shared a line-up still do.
    const auto recastAt = [&](const Moment& moment) {
        const auto [lineup, isNew] = made.try_emplace(moment.lineup.get());
        if (!isNew) return lineup->second;
        if (auto changed = moment.lineup->recast(moment.game->board(), played.piece, *then.lineup, truth))
            lineup->second = std::make_shared<const Lineup>(std::move(*changed));
        return lineup->second;
    };

    step.reworked += steps.size();
    step.events.emplace_back(event::Recast{*piece, played.name});
    for (std::size_t index = from; index < steps.size(); ++index) {
        const Step& earlier = steps[index];
        if (const std::shared_ptr<const Lineup> lineup = recastAt(earlier.after))
            step.recast.emplace_back(index, lineup);
        else if (earlier.stands() && earlier.undoable == index)  // Someone else has taken the piece over.
            return {};
    }
    if (const std::shared_ptr<const Lineup> lineup = recastAt(step.after)) step.after.lineup = lineup;
    return {};
}

}  // namespace layon
