#pragma once

#include "core/record/record.h"
#include "core/text/text.h"
#include "tests/fuzz/fuzzer.h"

namespace layon::test {

inline void insistOnCause(const Refusal& refusal) {
    const std::string cause = explain(refusal);
    insist(!cause.empty() && isUtf8(cause), "a refusal gives its cause, as text", cause);
}

inline std::string answersOf(const Match& match) {
    std::string lines;
    for (const Action& action : match.listedActions()) lines += spell(action) + '\n';
    return lines;
}

// Whatever a reader accepts is stored as a record, and must come back from the archive as it went in.
inline void insistOnRecord(const Match& match) {
    const std::string text = record::write(match, record::Audience::Marshal);
    const record::Read<Match> again = record::replay(text);
    if (!again) insist(false, "a written record replays", text + explain(again.error().refusal));
    insist(record::write(*again, record::Audience::Marshal) == text, "a record is written the same way twice", text);
    insist(answersOf(*again) == answersOf(match), "a written record leads to the same prompt", text);
    insist(record::replay(record::write(match, record::Audience::Public)).has_value(), "a public record replays", text);
    insist(record::splitRecords(text).size() == 1, "a written record is one record", text);
}

}  // namespace layon::test
