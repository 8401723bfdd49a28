#include "app/platform/time_source.h"

#include <QSysInfo>
#include <ctime>

namespace layon::platform {
namespace {

class DeviceTime : public TimeSource {
public:
    std::chrono::milliseconds sinceBoot() const override {
        timespec time{};
        clock_gettime(CLOCK_BOOTTIME, &time);  // CLOCK_MONOTONIC stops during sleep.
        return std::chrono::floor<std::chrono::milliseconds>(std::chrono::seconds{time.tv_sec} +
                                                             std::chrono::nanoseconds{time.tv_nsec});
    }

    std::string bootId() const override { return QSysInfo::bootUniqueId().toStdString(); }
    QDateTime date() const override { return QDateTime::currentDateTime(); }
};

}  // namespace

const TimeSource& deviceTime() {
    static const DeviceTime time;
    return time;
}

}  // namespace layon::platform
