#pragma once

#include <bit>
#include <cstdint>

#include "core/board/square.h"

namespace layon::table {

// Some squares, visited from a1 to h8.
class SquareSet {
public:
    struct Iterator {
        std::uint64_t left;

        Square operator*() const { return Square::atIndex(static_cast<std::size_t>(std::countr_zero(left))); }
        void operator++() { left &= left - 1; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    void add(Square square) { m_bits |= bitOf(square); }
    bool contains(Square square) const { return (m_bits & bitOf(square)) != 0; }
    bool isEmpty() const { return m_bits == 0; }

    Iterator begin() const { return {m_bits}; }
    static Iterator end() { return {0}; }

private:
    static std::uint64_t bitOf(Square square) { return std::uint64_t{1} << square.index(); }

    std::uint64_t m_bits = 0;
};

}  // namespace layon::table
