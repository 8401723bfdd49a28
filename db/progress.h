#pragma once

#include <cstddef>
#include <functional>

namespace layon::db {

// Hears how far long work has got, from 0 to 1, on the work's own thread.
using Progress = std::function<void(double)>;

inline void unwatched(double /*done*/) {}

inline double shareOf(std::size_t done, std::size_t whole) {
    return whole == 0 ? 1 : static_cast<double>(done) / static_cast<double>(whole);
}

}  // namespace layon::db
