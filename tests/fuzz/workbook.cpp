// A zip file's checksums stop nearly every mutation, so here the input is a workbook's XML, and is zipped afresh.
#include "tests/support/workbook.h"

#include "tests/fuzz/roster_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    constexpr std::string_view nextPart = "\n--\n";
    std::string_view text = textOf(bytes, size);
    Parts parts = workbook({});
    for (const char* name :
         {"xl/worksheets/sheet2.xml", "xl/sharedStrings.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
        if (text.empty()) break;
        parts[name] = text.substr(0, text.find(nextPart));
        text.remove_prefix(std::min(text.size(), parts[name].size() + nextPart.size()));
    }
    insistOnRoster(previewIn(zipped(parts, Packing::Stored)));
    return 0;
}
