#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/text/spelling.h"

namespace layon {

enum class Team : std::uint8_t { White, Black };
constexpr auto spellings(Team) { return std::array{"white", "black"}; }
inline constexpr std::array bothTeams{Team::White, Team::Black};
constexpr Team other(Team team) { return team == Team::White ? Team::Black : Team::White; }

// One value for each of an enum's two enumerators.
template <typename Key, typename T>
struct Both {
    std::array<T, 2> values{};

    constexpr T& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    friend constexpr bool operator==(const Both&, const Both&) = default;
};

template <typename T>
using ByTeam = Both<Team, T>;

}  // namespace layon
