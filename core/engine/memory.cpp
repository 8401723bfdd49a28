#include "core/engine/memory.h"

#include <algorithm>
#include <limits>

#include "core/engine/odds.h"

namespace layon::engine {
namespace {

constexpr int handedOut = std::numeric_limits<int>::min();
constexpr int mostMerit = Choice::strike / 2;

// 0 for an action that is no move.
std::size_t journeyOf(const Choice& choice) {
    const auto* move = std::get_if<action::Move>(&choice.action);
    return move ? move->from.index() * Square::count + move->to.index() : 0;
}

// A win is kept as so many actions from its own position, and not from the root.
int furtherBy(int score, int plies) { return !isDecided(score) ? score : score > 0 ? score - plies : score + plies; }

}  // namespace

Order::Order(const Choices& choices) {
    m_ranks.reserve(choices.size());
    for (const Choice& choice : choices) m_ranks.push_back(choice.promise);
}

std::optional<std::size_t> Order::next() {
    const auto best = std::ranges::max_element(m_ranks);
    if (best == m_ranks.end() || *best == handedOut) return std::nullopt;
    *best = handedOut;
    return static_cast<std::size_t>(best - m_ranks.begin());
}

bool Recalled::settles(int wanted, int alpha, int beta) const {
    return depth >= wanted && (bound == Bound::Exact || (bound == Bound::AtLeast && score >= beta) ||
                               (bound == Bound::AtMost && score <= alpha));
}

Memory::Memory(std::size_t nodes)
    : m_slots(nodes / 4 + 1), m_merits{{std::vector(journeys, 0), std::vector(journeys, 0)}} {}

Recalled Memory::recall(std::uint64_t position, int ply) const {
    const Slot& slot = m_slots[position % m_slots.size()];
    if (position == 0 || slot.position != position) return {};
    Recalled found = slot.found;
    found.score = furtherBy(found.score, ply);
    return found;
}

void Memory::keep(std::uint64_t position, int ply, Recalled found) {
    found.score = furtherBy(found.score, -ply);
    m_slots[position % m_slots.size()] = {position, found};
}

Order Memory::orderOf(const Choices& choices, Team team, int ply, std::optional<std::size_t> first) const {
    Order order{choices};
    const std::size_t refutation = m_refutations[static_cast<std::size_t>(ply) % m_refutations.size()];
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (choices[index].strikes()) continue;
        const std::size_t journey = journeyOf(choices[index]);
        order.m_ranks[index] += journey != 0 && journey == refutation ? mostMerit + 1000 : m_merits[team][journey];
    }
    if (first && *first < choices.size()) order.m_ranks[*first] = std::numeric_limits<int>::max();
    return order;
}

void Memory::learn(const Choice& choice, Team team, int ply, int depth, bool refutes) {
    if (choice.strikes()) return;
    const std::size_t journey = journeyOf(choice);
    int& merit = m_merits[team][journey];
    merit = std::clamp(merit + (refutes ? 4 * depth * depth : -depth), -mostMerit, mostMerit);
    if (refutes) m_refutations[static_cast<std::size_t>(ply) % m_refutations.size()] = journey;
}

}  // namespace layon::engine
