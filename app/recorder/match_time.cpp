#include "app/recorder/match_time.h"

#include <algorithm>

namespace layon {
namespace {

// A device that lost its date may wake in any century.
constexpr Millis longestBelievableGap = std::chrono::days{366};

Millis dateOf(const platform::TimeSource& source) { return Millis{source.date().toMSecsSinceEpoch()}; }

Millis timeSince(const db::Sighting& last, const platform::TimeSource& source) {
    const bool sameBoot = !last.bootId.empty() && last.bootId == source.bootId();
    const Millis gap = sameBoot ? source.sinceBoot() - last.sinceBoot : dateOf(source) - last.date;
    return std::clamp(gap, Millis{}, longestBelievableGap);
}

}  // namespace

MatchTime::MatchTime(const platform::TimeSource& source, Millis now)
    : m_source(&source), m_start(source.sinceBoot() - now) {}

MatchTime::MatchTime(const platform::TimeSource& source, const db::Sighting& last)
    : MatchTime(source, last.at + timeSince(last, source)) {}

db::Sighting MatchTime::sighting() const {
    const Millis sinceBoot = m_source->sinceBoot();
    return {sinceBoot - m_start, m_source->bootId(), sinceBoot, dateOf(*m_source)};
}

void MatchTime::catchUpWith(Millis at) { m_start = std::min(m_start, m_source->sinceBoot() - at); }

}  // namespace layon
