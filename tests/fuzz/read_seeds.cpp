// Stands in for libFuzzer: hands the fuzzer each file below the folders that it is given.
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

#include "tests/fuzz/fuzzer.h"

int main(int argc, char** argv) {
    int seeds = 0;
    for (const char* folder : std::span{argv + 1, argv + argc}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
            if (!entry.is_regular_file()) continue;
            std::cerr << entry.path().string() << '\n';
            std::ifstream file{entry.path(), std::ios::binary};
            const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
            LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
            ++seeds;
        }
    }
    return seeds > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
