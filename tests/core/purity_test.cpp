#include <filesystem>
#include <fstream>
#include <regex>

#include "tests/support/catch.h"

TEST_CASE("The core includes no Qt, does no I/O and reads no clock") {
    const std::regex impure{R"(#\s*include\s*(<Q|"(?!core/)|<(fstream|iostream|filesystem|cstdio|ctime|thread|unistd)))"
                            R"(|(system|steady|high_resolution)_clock)"};
    int files = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator{"../core"}) {
        if (file.path().extension() != ".h" && file.path().extension() != ".cpp") continue;
        ++files;
        std::ifstream stream{file.path()};
        for (std::string line; std::getline(stream, line);) {
            if (!line.starts_with('#') && line.find("_clock") == std::string::npos) continue;
            INFO(file.path().string() << ": " << line);
            CHECK_FALSE(std::regex_search(line, impure));
        }
    }
    CHECK(files > 0);
}
