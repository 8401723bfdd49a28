#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "app/speech/crier.h"

namespace layon::gui {

class Herald;

// Speaks each new call and the clock's warnings. No voice is loaded until it is switched on.
class HeraldSpeech : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Herald.speech is the one.")
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit HeraldSpeech(Herald& herald);

    void load();
    bool isOn() const { return m_crier.has_value(); }

    // It says the current call at once, which also shows whether there is anything to hear it by.
    Q_INVOKABLE void switchOn(bool on);

    // Where its voice comes from; a test puts a fake here.
    std::function<decltype(speech::deviceSynthesiser)> makeSynthesiser = speech::deviceSynthesiser;

signals:
    void changed();

private:
    void start();
    void stop(const QString& problem);
    void cryFrom(std::size_t firstStep);
    void readClock(bool mayWarn);

    Herald& m_herald;
    QString m_problem;
    std::unique_ptr<speech::Synthesiser> m_synthesiser;
    std::optional<speech::Crier> m_crier;
    std::optional<ClockReading> m_lastReading;
    QTimer m_nextMark;
};

}  // namespace layon::gui
