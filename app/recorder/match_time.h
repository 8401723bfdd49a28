#pragma once

#include "app/platform/time_source.h"
#include "db/journal.h"

namespace layon {

// The time since a match started. It runs by the clock that counts from boot, so the date has no say in it.
class MatchTime {
public:
    MatchTime(const platform::TimeSource& source, Millis now);

    // Goes on from an earlier run of the program. Across a reboot only the date can tell how long ago that was.
    MatchTime(const platform::TimeSource& source, const db::Sighting& last);

    Millis now() const { return m_source->sinceBoot() - m_start; }
    db::Sighting sighting() const;

    // Time never goes back behind a line of the journal.
    void catchUpWith(Millis at);

private:
    const platform::TimeSource* m_source;
    Millis m_start;  // Since boot, so perhaps negative.
};

}  // namespace layon
