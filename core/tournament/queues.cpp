#include "core/tournament/queues.h"

#include <algorithm>
#include <map>

namespace layon::tournament {

std::vector<Queue> queuesOf(const State& state, int ownField) {
    constexpr std::size_t lookAhead = 3;
    std::map<int, Queue> byField;
    std::array<std::optional<std::size_t>, mostEntrants> playing;

    const auto enter = [&](std::size_t index, const Pairing& pairing) {
        Queue& queue = byField[pairing.fixture.field];
        queue.field = pairing.fixture.field;
        if (queue.pairings.size() < lookAhead) queue.pairings.push_back(index);
        if (queue.pairings.front() != index) return;
        for (const std::size_t source : {1U, 0U}) {
            const std::optional<Seed> entrant = pairing.entrants[source];
            if (!entrant)
                queue.waitsFor = pairing.fixture.sources[source].index;
            else if (playing[*entrant] && pairing.matchInPlay.empty())
                queue.waitsFor = playing[*entrant];
        }
        for (std::size_t earlier = 0; ownField != 0 && !queue.waitsFor && earlier < index; ++earlier) {
            const Pairing& other = state.pairings[earlier];
            if (other.isOpen() && pairing.matchInPlay.empty() &&
                (other.has(*pairing.entrants[0]) || other.has(*pairing.entrants[1])))
                queue.follows = earlier;
        }
        if (!queue.waitsFor) playing[*pairing.entrants[0]] = playing[*pairing.entrants[1]] = index;
    };
    for (const bool isInPlay : {true, false}) {
        for (std::size_t index = 0; index < state.pairings.size(); ++index) {
            const Pairing& pairing = state.pairings[index];
            const bool isOurs = ownField == 0 || pairing.fixture.field == ownField;
            if (pairing.isOpen() && isOurs && pairing.matchInPlay.empty() != isInPlay) enter(index, pairing);
        }
    }
    std::vector<Queue> queues;
    queues.reserve(byField.size());
    for (auto& [field, queue] : byField) queues.push_back(std::move(queue));
    return queues;
}

}  // namespace layon::tournament
