#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace layon {

struct Direction {
    int files = 0;
    int ranks = 0;
    friend constexpr bool operator==(Direction, Direction) = default;
};

// Files and ranks count from 0: a1 is (0, 0) and has index 0, h8 has index 63.
class Square {
public:
    static constexpr std::size_t count = 64;

    constexpr Square() = default;
    constexpr Square(int file, int rank) : m_index(static_cast<std::uint8_t>(rank * 8 + file)) {}
    static constexpr Square atIndex(std::size_t index) { return {static_cast<int>(index), 0}; }

    constexpr int file() const { return m_index % 8; }
    constexpr int rank() const { return m_index / 8; }
    constexpr std::size_t index() const { return m_index; }

    // None past the edge of the board.
    constexpr std::optional<Square> step(Direction direction) const {
        const int toFile = file() + direction.files;
        const int toRank = rank() + direction.ranks;
        if (toFile < 0 || toFile > 7 || toRank < 0 || toRank > 7) return std::nullopt;
        return Square{toFile, toRank};
    }

    friend constexpr auto operator<=>(Square, Square) = default;

private:
    std::uint8_t m_index = 0;
};

// A piece's identity for the whole match: the square it started on.
struct Home {
    Square square;
    constexpr std::size_t index() const { return square.index(); }
    friend constexpr auto operator<=>(Home, Home) = default;
};

constexpr std::optional<Square> parseSquare(std::string_view word) {
    if (word.size() != 2 || word[0] < 'a' || word[0] > 'h' || word[1] < '1' || word[1] > '8') return std::nullopt;
    return Square{word[0] - 'a', word[1] - '1'};
}

inline std::string spell(Square square) {
    return {static_cast<char>('a' + square.file()), static_cast<char>('1' + square.rank())};
}

inline std::string spell(Home home) { return spell(home.square); }

}  // namespace layon
