#pragma once

#include <QString>
#include <optional>
#include <tl/expected.hpp>

#include "core/text/refusal.h"

namespace layon::db {

enum class Fault : std::uint8_t {
    Refused,  // By the rules, or for what was asked: the archive is sound.
    NotFound,
    OtherWriter,      // Another program is recording this match.
    UnreadableMatch,  // One stored match does not replay.
    DiskFull,
    ReadOnly,
    Locked,
    Disk,  // Any other failure to read or write.
    Damaged,
    Newer,
    Foreign,
};

struct Failure {
    Fault fault = Fault::Refused;
    QString message;                 // For a marshal, with no full stop.
    std::optional<Refusal> refusal;  // If the rules refused: it can be translated, and it cites its rule.
};

// A failed attempt changes nothing.
template <typename T>
using Attempt = tl::expected<T, Failure>;
using Done = Attempt<void>;
using Failed = tl::unexpected<Failure>;

Failure failureFor(const Refusal& refusal);

// Hands an attempt's failure on to the caller.
template <typename T>
Failed failureOf(const Attempt<T>& attempt) {
    return Failed{attempt.error()};
}

}  // namespace layon::db
