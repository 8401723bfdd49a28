#pragma once

#include "app/platform/time_source.h"

namespace layon::test {

// Time that moves only when told to.
class ManualTime : public platform::TimeSource {
public:
    std::chrono::milliseconds sinceBoot() const override { return m_sinceBoot; }
    std::string bootId() const override { return std::to_string(m_boots); }
    QDateTime date() const override { return m_date; }

    // Awake or asleep, it is all the same.
    void pass(std::chrono::milliseconds time) {
        m_sinceBoot += time;
        shiftDate(time);
    }

    void shiftDate(std::chrono::milliseconds by) { m_date = m_date.addMSecs(by.count()); }

    void reboot() {
        ++m_boots;
        m_sinceBoot = {};
    }

private:
    std::chrono::milliseconds m_sinceBoot = std::chrono::hours{1};
    int m_boots = 1;
    QDateTime m_date = QDateTime::fromString(QStringLiteral("2026-09-12T14:05:00+01:00"), Qt::ISODate);
};

}  // namespace layon::test
