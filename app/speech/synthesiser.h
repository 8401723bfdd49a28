#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <tl/expected.hpp>

namespace layon::speech {

// A synthetic voice.
class Synthesiser {
public:
    virtual ~Synthesiser() = default;

    // Cuts off whatever it is saying.
    virtual void say(const QString& words) = 0;
    virtual bool isSpeaking() const = 0;

    std::function<void()> onSilent;

    // A missing audio device may show only now, after the first say().
    std::function<void(const QString& why)> onFailed;
};

// The device's own voice, or the engine that LAYON_SPEECH_ENGINE names. The error says why there is none.
tl::expected<std::unique_ptr<Synthesiser>, QString> deviceSynthesiser();

}  // namespace layon::speech
