#pragma once

#include <cstddef>
#include <cstdint>

namespace layon::engine {

// A seed gives the same throws with every compiler, which the standard library's distributions do not.
class Dice {
public:
    // Each `stream` of one seed has other throws.
    explicit Dice(std::uint64_t seed, std::uint64_t stream = 0) : m_state(seed) {
        m_state = next() + stream;
        m_state = next();
    }

    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }
    double between(double least, double most) {
        return least + (most - least) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    bool comesUp(double chance) { return between(0, 1) < chance; }

    // Round 1, by about `spread` of itself either way.
    double factor(double spread) {
        const double bell = between(-1, 1) + between(-1, 1) + between(-1, 1);
        const double grown = 1 + spread * bell / 8;
        const double squared = grown * grown;
        return squared * squared * squared * squared;
    }

    template <typename List>
    const auto& anyOf(const List& list) {
        return list[below(list.size())];
    }

private:
    // SplitMix64
    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

}  // namespace layon::engine
