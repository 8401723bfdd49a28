#pragma once

#include <QStringList>

#include "app/speech/synthesiser.h"

namespace layon::test {

// It goes on speaking until the test says otherwise.
struct FakeSynthesiser : speech::Synthesiser {
    void say(const QString& words) override {
        said << words;
        speaking = true;
    }
    bool isSpeaking() const override { return speaking; }

    QStringList said;
    bool speaking = false;
};

}  // namespace layon::test
