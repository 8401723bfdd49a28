#include "app/gui/shell/countdown.h"

#include "app/platform/time_source.h"

namespace layon::gui {

void Countdown::attached() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Countdown::check);
    connect(&app(), &App::timeJumped, this, &Countdown::check);
}

void Countdown::restart() {
    const bool wasRunning = isRunning();
    m_end = app().time().sinceBoot() + std::chrono::milliseconds{m_interval};
    m_timer.start(m_interval);
    if (!wasRunning) emit runningChanged();
}

void Countdown::stop() {
    if (!isRunning()) return;
    m_end.reset();
    m_timer.stop();
    emit runningChanged();
}

void Countdown::check() {
    if (!isRunning()) return;
    const auto left = *m_end - app().time().sinceBoot();
    if (left.count() > 0) {
        m_timer.start(left);
        return;
    }
    stop();
    emit triggered();
}

}  // namespace layon::gui

#include "moc_countdown.cpp"
