#include "app/speech/crier.h"

#include <utility>

namespace layon::speech {
namespace {

constexpr Millis warningLife = std::chrono::seconds{3};

QString wordsOf(const herald::Text& text) { return QString::fromStdString(herald::spoken(text)); }

}  // namespace

void Crier::cry(const herald::Call& call) {
    if (call.isRoutine) return;
    m_waiting = wordsOf(call.cry);
    m_staleAt.reset();
    const bool cutsIn = call.isHold || (call.isCorrection && !m_isCryingHold);
    if (m_synthesiser.isSpeaking() && !cutsIn) return;
    speak(std::exchange(m_waiting, {}));
    m_isCryingHold = call.isHold;
}

void Crier::warn(const herald::Text& warning, Millis now) {
    if (!m_synthesiser.isSpeaking()) return speak(wordsOf(warning));
    const bool isCallWaiting = !m_waiting.isEmpty() && !m_staleAt;
    if (isCallWaiting) return;
    m_waiting = wordsOf(warning);
    m_staleAt = now + warningLife;
}

void Crier::goOn(Millis now) {
    const QString words = std::exchange(m_waiting, {});
    if (!words.isEmpty() && now <= m_staleAt.value_or(now)) speak(words);
}

void Crier::speak(const QString& words) {
    m_isCryingHold = false;
    m_synthesiser.say(words);
}

}  // namespace layon::speech
