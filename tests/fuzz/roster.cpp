#include "tests/fuzz/roster_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    insistOnRoster(previewIn(textOf(bytes, size)));
    insistOnRoster(previewIn(textOf(bytes, size), true));
    return 0;
}
