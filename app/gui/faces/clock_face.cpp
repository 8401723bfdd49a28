#include "app/gui/faces/clock_face.h"

#include <algorithm>
#include <utility>

#include "core/herald/chronicle.h"

namespace layon::gui {
namespace {

using namespace std::chrono_literals;

constexpr Millis warningTime = 10s;

// Rounded up, so that 0:01 lasts until the time is really gone.
Millis wholeSeconds(Millis remaining) { return std::chrono::ceil<std::chrono::seconds>(remaining); }

}  // namespace

void ClockFace::show(const std::optional<ClockReading>& reading) {
    if (std::exchange(m_reading, reading) != reading) emit changed();
}

void ClockFace::runOnTo(const std::optional<ClockReading>& reading) {
    const bool wasUrgent = isUrgent();
    const bool wasOvertime = isOvertime();
    show(reading);
    if (isUrgent() && !wasUrgent) emit warned();
    if (isOvertime() && !wasOvertime) emit expired();
}

std::optional<Millis> ClockFace::untilNextSecond() const {
    if (!m_reading || m_reading->held) return std::nullopt;
    return m_reading->remaining - wholeSeconds(m_reading->remaining) + 1s;
}

QString ClockFace::digits() const {
    if (!m_reading) return {};
    const QString time = QString::fromStdString(herald::matchTime(abs(wholeSeconds(m_reading->remaining))));
    return isOvertime() ? '+' + time : time;
}

double ClockFace::fractionLeft() const {
    if (!m_reading || m_reading->length <= Millis::zero()) return 0;
    return std::clamp(std::chrono::duration<double>{wholeSeconds(m_reading->remaining)} / m_reading->length, 0.0, 1.0);
}

bool ClockFace::isUrgent() const { return m_reading && !isOvertime() && m_reading->remaining <= warningTime; }

}  // namespace layon::gui

#include "moc_clock_face.cpp"
