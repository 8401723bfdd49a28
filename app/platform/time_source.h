#pragma once

#include <QDateTime>
#include <chrono>
#include <string>

namespace layon::platform {

// Where the time comes from, so that a test can sleep, reboot or change the date at will.
class TimeSource {
public:
    virtual ~TimeSource() = default;

    // Counts through sleep, and is deaf to changes of date.
    virtual std::chrono::milliseconds sinceBoot() const = 0;

    // Differs after each reboot. Empty if the device cannot tell.
    virtual std::string bootId() const = 0;

    // What the device believes, in its own time zone.
    virtual QDateTime date() const = 0;
};

const TimeSource& deviceTime();

}  // namespace layon::platform
