#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/board/square.h"

// C.2 Threefold repetition, in a fixed space however long the match.
namespace layon::table {

enum class Fact : std::uint8_t { Turn, Piece, DoubleStep, Castling, EnPassant, Tally, Bound, Convert, Health };

// The facts that make two positions the same, in any order, boiled down to a number.
class Fingerprint {
public:
    // `value` is below 256.
    void add(Fact fact, Square square = {}, int value = 0) { addIf(true, fact, square, value); }

    // With no branch: it is asked of every piece at every turn, and the answers cannot be foreseen.
    void addIf(bool holds, Fact fact, Square square, int value = 0) {
        const std::uint64_t packed =
            static_cast<std::uint64_t>(fact) << 16U | square.index() << 8U | static_cast<std::uint64_t>(value);
        m_sum += static_cast<std::uint64_t>(holds) * scramble(scramble(packed + 1));
    }

    std::uint64_t whole() const { return m_sum; }
    std::uint32_t number() const { return static_cast<std::uint32_t>(m_sum >> 32U); }

private:
    static std::uint64_t scramble(std::uint64_t bits) {
        bits *= 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio.
        return bits ^ (bits >> 29U);
    }

    std::uint64_t m_sum = 0;
};

// The positions of the last 75 moves. In chess, an earlier one can only return after the fifty moves are up.
class Recollection {
public:
    void add(Fingerprint position) { m_seen[m_count++ % m_seen.size()] = position.number(); }

    // Of the latest position.
    std::ptrdiff_t timesSeen() const {
        if (m_count == 0) return 0;
        const auto known = static_cast<std::ptrdiff_t>(std::min(m_count, m_seen.size()));
        return std::count(m_seen.begin(), m_seen.begin() + known, m_seen[(m_count - 1) % m_seen.size()]);
    }

private:
    std::array<std::uint32_t, 150> m_seen{};
    std::size_t m_count = 0;
};

}  // namespace layon::table
