#include "tests/fuzz/roster_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    insistOnRoster(roster::readSheet(textOf(bytes, size)));
    insistOnRoster(roster::readSheetAsList(textOf(bytes, size)));
    return 0;
}
