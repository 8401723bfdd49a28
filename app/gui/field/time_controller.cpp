#include "app/gui/field/time_controller.h"

#include <QFile>
#include <QGuiApplication>
#include <QLocale>

#include "app/gui/faces/face_words.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "core/herald/chronicle.h"
#include "core/match/ending.h"

namespace layon::gui {
namespace {

using namespace std::chrono_literals;
using std::chrono::minutes;

constexpr auto finishSetting = "finish-by";

std::optional<ClockReading> readingOf(const Recorder& recorder) { return recorder.match().now().clock(recorder.now()); }

}  // namespace

void TimeController::attached() {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TimeController::tick);
    connect(&app(), &App::timeJumped, this, &TimeController::tick);
    connect(&app(), &App::recorded, this, &TimeController::restart);
    connect(&app(), &App::matchChanged, this, &TimeController::openMatch);
    openMatch();
}

void TimeController::openMatch() {
    if (!app().match()) return;
    const std::string stored = door().matchSetting(recorder().match().setup().id, finishSetting);
    m_finish = QDateTime::fromString(qstring(stored), Qt::ISODate);
    restart();
}

void TimeController::restart() {
    m_clock->show(readingOf(recorder()));
    readTheRest();
}

void TimeController::tick() {
    if (!app().match()) return;
    m_clock->runOnTo(readingOf(recorder()));
    readTheRest();
}

void TimeController::readTheRest() {
    const Moment& moment = recorder().match().now();
    const Millis now = recorder().now();
    std::optional<Millis> wait = m_clock->untilNextSecond();

    const Millis played = moment.prompt() == Prompt::Over ? endOf(recorder().match()) : now;
    m_minutesPlayed = static_cast<int>(std::chrono::floor<minutes>(played).count());
    m_isAdjourned = moment.adjourned;
    m_heldFor.clear();
    if (moment.heldSince && !moment.adjourned && moment.prompt() != Prompt::Over) {
        const Millis held = now - *moment.heldSince;
        m_heldFor = qstring(herald::matchTime(held));
        wait = 1s - held % 1s;
    }
    if (m_finish.isValid()) {
        const Millis left{app().time().date().msecsTo(m_finish)};
        m_minutesLeft = static_cast<int>(std::chrono::ceil<minutes>(left).count());
        if (!wait) wait = left - minutes{m_minutesLeft - 1};
    }

    if (wait)
        m_timer.start(*wait);
    else
        m_timer.stop();
    emit changed();
}

QString TimeController::finishBy() const {
    return m_finish.isValid() ? QLocale{}.toString(m_finish.time(), QStringLiteral("H:mm")) : QString{};
}

bool TimeController::canSound() const {
    return QFile::exists(":/sounds") && QGuiApplication::platformName() != "offscreen";
}

void TimeController::moveFinish(int minutes) {
    constexpr int fiveMinutes = 5 * 60 * 1000;
    const QDateTime now = app().time().date();
    const QDateTime start = now.addMSecs((fiveMinutes - now.time().msecsSinceStartOfDay() % fiveMinutes) % fiveMinutes);
    setFinish((m_finish.isValid() ? m_finish : start).addSecs(qint64{minutes} * 60));
}

void TimeController::clearFinish() { setFinish({}); }

void TimeController::setFinish(const QDateTime& finish) {
    m_finish = finish;
    door().keepForMatch(recorder().match().setup().id, finishSetting, finish.toString(Qt::ISODate).toStdString());
    readTheRest();
}

}  // namespace layon::gui

#include "moc_time_controller.cpp"
