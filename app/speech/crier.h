#pragma once

#include <QString>

#include "app/speech/synthesiser.h"
#include "core/herald/call.h"

namespace layon::speech {

// Decides what is spoken, and when. At most one thing waits its turn, so speech never lags behind the field.
class Crier {
public:
    explicit Crier(Synthesiser& synthesiser) : m_synthesiser(synthesiser) {}

    // A hold cuts in at once, and so does a correction, unless it is a hold that is being cried.
    void cry(const herald::Call& call);

    // It waits for a call to end, but only for as long as it is true.
    void warn(const herald::Text& warning, Millis now);

    // Call it when the synthesiser falls silent.
    void goOn(Millis now);

private:
    void speak(const QString& words);

    Synthesiser& m_synthesiser;
    QString m_waiting;
    std::optional<Millis> m_staleAt;  // Only a warning has one; a call is stale once there is another.
    bool m_isCryingHold = false;
};

}  // namespace layon::speech
