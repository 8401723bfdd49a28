#pragma once

#include "app/roster/people.h"
#include "app/roster/sheet.h"
#include "core/text/text.h"
#include "tests/fuzz/match_promises.h"

namespace layon::test {

inline Result<roster::Reading> peopleOf(const Result<roster::Sheet>& sheet) {
    if (!sheet) return refusalOf(sheet);
    return roster::readPeople(sheet->grid, sheet->guess.layout);
}

inline void insistOnRoster(const Result<roster::Sheet>& sheet) {
    const Result<roster::Reading> reading = peopleOf(sheet);
    if (!reading) return insistOnCause(reading.error());
    for (const roster::BadRow& row : reading->badRows) insistOnCause(row.cause);
    if (reading->people.empty()) return;

    const std::string csv = roster::writePublicCsv(reading->people);
    insist(isUtf8(csv), "a roster's people are text", csv);
    const Result<roster::Reading> again = peopleOf(roster::readSheet(csv));
    insist(again && roster::writePublicCsv(again->people) == csv, "a printed roster reads back", csv);
}

}  // namespace layon::test
