#include "app/platform/time_source.h"

#include <QSysInfo>

#include "app/platform/device.h"

namespace layon::platform {
namespace {

class DeviceTime : public TimeSource {
public:
    std::chrono::milliseconds sinceBoot() const override { return timeSinceBoot(); }
    std::string bootId() const override { return QSysInfo::bootUniqueId().toStdString(); }
    QDateTime date() const override { return QDateTime::currentDateTime(); }
};

}  // namespace

const TimeSource& deviceTime() {
    static const DeviceTime time;
    return time;
}

}  // namespace layon::platform
