#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

// Each fuzzer defines this: it reads one input, and aborts if a promise is broken.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size);

namespace layon::test {

inline std::string_view textOf(const std::uint8_t* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

inline void insist(bool isKept, std::string_view promise, std::string_view evidence = {}) {
    if (isKept) return;
    std::cerr << "Broken: " << promise << '\n' << evidence << '\n';
    std::abort();
}

}  // namespace layon::test
