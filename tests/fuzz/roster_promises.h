#pragma once

#include "app/roster/preview.h"
#include "core/text/text.h"
#include "tests/fuzz/match_promises.h"

namespace layon::test {

inline Result<roster::Preview> previewIn(std::string_view bytes, bool asList = false) {
    return roster::readSheets(bytes, asList).and_then([&](const roster::Sheets& sheets) {
        return roster::previewOf(sheets, {.asList = asList});
    });
}

inline void insistOnRoster(const Result<roster::Preview>& preview) {
    if (!preview) return insistOnCause(preview.error());
    for (const roster::RowReading& row : preview->rows)
        insist(row.kind != roster::RowKind::LeftOut || !row.remarks.empty(), "a row is left out for a cause",
               row.where);
    if (preview->people().empty()) return;

    const std::string csv = roster::writePublicCsv(preview->people());
    insist(isUtf8(csv), "a roster's people are text", csv);
    const Result<roster::Preview> again = previewIn(csv);
    insist(again && roster::writePublicCsv(again->people()) == csv, "a printed roster reads back", csv);
}

}  // namespace layon::test
