#include "app/gui/herald/herald_speech.h"

#include "app/gui/herald/herald.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"

namespace layon::gui {
namespace {

Millis deviceNow(const Herald& herald) { return herald.app().time().sinceBoot(); }

}  // namespace

HeraldSpeech::HeraldSpeech(Herald& herald) : QObject{&herald}, m_herald{herald} {
    const App& app = herald.app();
    m_nextMark.setSingleShot(true);
    m_nextMark.setTimerType(Qt::PreciseTimer);
    connect(&m_nextMark, &QTimer::timeout, this, [this] { readClock(true); });
    connect(&app, &App::timeJumped, this, [this] { readClock(true); });
    connect(&app, &App::matchChanged, this, [this] { readClock(false); });
    connect(&app, &App::recorded, this, &HeraldSpeech::cryFrom);
}

void HeraldSpeech::load() {
    stop({});
    if (m_herald.app().door().setting("herald-speech") == "on") start();
}

void HeraldSpeech::switchOn(bool on) {
    stop({});
    if (on) start();
    m_herald.app().door().keep("herald-speech", isOn() ? "on" : "");
    cryFrom(0);
}

void HeraldSpeech::start() {
    auto made = makeSynthesiser();
    if (!made) return stop(made.error());
    m_synthesiser = std::move(*made);
    m_crier.emplace(*m_synthesiser);
    m_synthesiser->onSilent = [this] { m_crier->goOn(deviceNow(m_herald)); };
    // Later, because the synthesiser cannot be destroyed from within its own call.
    m_synthesiser->onFailed = [this](const QString& why) { QTimer::singleShot(0, this, [this, why] { stop(why); }); };
    readClock(false);
    emit changed();
}

void HeraldSpeech::stop(const QString& problem) {
    m_crier.reset();
    m_synthesiser.reset();
    m_nextMark.stop();
    m_problem = problem;
    emit changed();
}

void HeraldSpeech::cryFrom(std::size_t firstStep) {
    if (!isOn() || !m_herald.app().match()) return;
    const herald::Call call = herald::currentCall(*m_herald.app().match(), m_herald.voice());
    if (call.step >= firstStep) m_crier->cry(call);  // A private note leaves the last call standing.
    readClock(false);
}

void HeraldSpeech::readClock(bool mayWarn) {
    m_nextMark.stop();
    if (!isOn() || !m_herald.app().match()) return;
    const std::optional<ClockReading> reading = m_herald.app().match()->now().clock(m_herald.app().recorder().now());
    const std::optional<ClockReading> before = std::exchange(m_lastReading, reading);
    if (!reading || reading->held) return;

    const herald::Text warning =
        mayWarn && before ? herald::clockWarning(*before, *reading, m_herald.voice()) : herald::Text{};
    if (!warning.empty()) m_crier->warn(warning, deviceNow(m_herald));
    if (const auto mark = herald::nextClockMark(*reading)) m_nextMark.start(reading->remaining - *mark);
}

}  // namespace layon::gui

#include "moc_herald_speech.cpp"
