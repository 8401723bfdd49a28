#pragma once

#include <optional>
#include <vector>

#include "core/match/choice.h"

// What one search has learnt so far, so that it tries the best choices first and no position twice.
namespace layon::engine {

// Hands out the choices' indexes, the highest rank first. Most turns need only the first few, so nothing is sorted.
class Order {
public:
    explicit Order(const Choices& choices);

    std::optional<std::size_t> next();

private:
    friend class Memory;

    std::vector<int> m_ranks;
};

enum class Bound : std::uint8_t { None, AtMost, Exact, AtLeast };

struct Recalled {
    int score = 0;
    int depth = 0;
    Bound bound = Bound::None;
    std::optional<std::size_t> best;  // Among the game's choices.

    bool settles(int wanted, int alpha, int beta) const;
};

class Memory {
public:
    explicit Memory(std::size_t nodes);

    Recalled recall(std::uint64_t position, int ply) const;
    void keep(std::uint64_t position, int ply, Recalled found);

    Order orderOf(const Choices& choices, Team team, int ply, std::optional<std::size_t> first) const;
    void learn(const Choice& choice, Team team, int ply, int depth, bool refutes);

private:
    static constexpr std::size_t journeys = Square::count * Square::count;

    struct Slot {
        std::uint64_t position = 0;
        Recalled found;
    };

    std::vector<Slot> m_slots;
    ByTeam<std::vector<int>> m_merits;            // Of each quiet move, by its two squares.
    std::array<std::size_t, 64> m_refutations{};  // The latest at each ply.
};

}  // namespace layon::engine
