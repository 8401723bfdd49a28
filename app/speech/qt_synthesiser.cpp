#include <QCoreApplication>
#include <QTextToSpeech>

#include "app/speech/synthesiser.h"

namespace layon::speech {
namespace {

class QtSynthesiser : public Synthesiser {
    Q_DECLARE_TR_FUNCTIONS(Speech)

public:
    explicit QtSynthesiser(const QString& engine) : m_engine{engine} {
        QObject::connect(
            &m_engine, &QTextToSpeech::stateChanged, &m_context, [this](auto state) { follow(state); },
            Qt::QueuedConnection);
    }

    void say(const QString& words) override {
        m_engine.say(words);
        m_isStarting = m_engine.state() == QTextToSpeech::Ready;
        // An engine that failed as it was loaded has no change of state to signal.
        if (m_engine.state() == QTextToSpeech::Error) follow(QTextToSpeech::Error);
    }

    bool isSpeaking() const override { return m_isStarting || m_engine.state() == QTextToSpeech::Speaking; }

private:
    void follow(QTextToSpeech::State state) {
        m_isStarting = false;
        if (state == QTextToSpeech::Error)
            onFailed(tr("The calls cannot be spoken, for want of a voice or an audio device: %1")
                         .arg(m_engine.errorString()));
        else if (!isSpeaking())
            onSilent();
    }

    QTextToSpeech m_engine;
    QObject m_context;          // Goes before the engine does, so that the engine's last signals reach nobody.
    bool m_isStarting = false;  // An engine reports that it is speaking only some time after say().
};

}  // namespace

tl::expected<std::unique_ptr<Synthesiser>, QString> deviceSynthesiser() {
    const QString engine = qEnvironmentVariable("LAYON_SPEECH_ENGINE");
    const QStringList engines = QTextToSpeech::availableEngines();
    if (engine.isEmpty() ? engines.isEmpty() : !engines.contains(engine))
        return tl::unexpected{QtSynthesiser::tr("This device has no voice installed.")};
    return std::make_unique<QtSynthesiser>(engine);
}

}  // namespace layon::speech
