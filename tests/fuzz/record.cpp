#include "core/herald/chronicle.h"
#include "tests/fuzz/match_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    for (const record::Part& part : record::splitRecords(textOf(bytes, size))) {
        const record::Read<Match> match = record::replay(part.text);
        if (!match) {
            insistOnCause(match.error().refusal);
            continue;
        }
        insistOnRecord(*match);
        insist(match->view().prompt == match->prompt(), "the view shows the prompt");
        insist(isUtf8(herald::writeChronicle(*match, record::Audience::Marshal)), "the chronicle is text");
    }
    return 0;
}
