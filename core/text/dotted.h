#pragma once

#include <string>
#include <vector>

namespace layon {

// Those that are not empty, with dots between.
inline std::string dotted(const std::vector<std::string>& parts) {
    std::string line;
    for (const std::string& part : parts)
        if (!part.empty()) line += (line.empty() ? "" : " · ") + part;
    return line;
}

}  // namespace layon
