#pragma once

#include <QtGlobal>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>

namespace layon::test {

// The tests are quick unless `./run soak` sets these.
inline int countFrom(const char* variable, int quick) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : quick;
}

inline std::uint32_t soakSeed() { return static_cast<std::uint32_t>(countFrom("LAYON_SOAK_SEED", 7)); }

// How the trials fell out, to show that they reached the moments that matter.
class Outcomes {
public:
    void add(const std::string& outcome) { ++m_counts[outcome]; }

    void print(const std::string& trials) const {
        std::cout << trials << '\n';
        for (const auto& [outcome, count] : m_counts) std::cout << "  " << outcome << ": " << count << '\n';
    }

private:
    std::map<std::string, int> m_counts;
};

}  // namespace layon::test
