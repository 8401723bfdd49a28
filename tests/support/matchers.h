#pragma once

#include "tests/support/catch.h"

// The matchers for text, by the names that Catch2 3 gives them.
#if __has_include(<catch2/matchers/catch_matchers_string.hpp>)
#include <catch2/matchers/catch_matchers_string.hpp>
#else
namespace Catch::Matchers {
// NOLINTNEXTLINE(readability-identifier-naming)
inline auto ContainsSubstring(const std::string& text) { return Contains(text); }
}  // namespace Catch::Matchers
#endif
