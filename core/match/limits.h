#pragma once

#include <cstddef>

namespace layon::limits {

inline constexpr std::size_t recordBytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t actions = 100'000;
inline constexpr std::size_t nameCharacters = 200;
inline constexpr std::size_t noteCharacters = 4'000;

}  // namespace layon::limits
