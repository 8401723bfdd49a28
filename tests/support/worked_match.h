#pragma once

#include <fstream>
#include <sstream>

#include "tests/support/test_match.h"

namespace layon::test {

inline std::string workedRecord() {
    std::ostringstream text;
    text << std::ifstream{"records/worked.layon"}.rdbuf();
    return text.str();
}

}  // namespace layon::test
