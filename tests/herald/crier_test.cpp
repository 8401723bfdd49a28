#include "app/speech/crier.h"

#include "tests/support/catch.h"
#include "tests/support/fake_synthesiser.h"

namespace layon::test {
namespace {

using namespace std::chrono_literals;

struct Field {
    void finish(Millis now = {}) {
        voice.speaking = false;
        crier.goOn(now);
    }

    FakeSynthesiser voice;
    speech::Crier crier{voice};
};

}  // namespace

TEST_CASE_METHOD(Field, "A call that is overtaken while it waits is dropped", "[speech]") {
    for (const char* const words : {"one", "two", "three"}) crier.cry({.cry = {{words}}});
    crier.cry({.cry = {{"a bystander"}}, .isRoutine = true});
    finish();
    finish();
    CHECK(voice.said.join(',').toStdString() == "one,three");
}

TEST_CASE_METHOD(Field, "A hold cuts in, and nothing cuts in on a hold", "[speech]") {
    crier.cry({.cry = {{"one"}}});
    crier.cry({.cry = {{"two"}}});
    crier.cry({.cry = {{"hold"}}, .isHold = true});
    crier.cry({.cry = {{"correction"}}, .isCorrection = true});
    CHECK(voice.said.join(',').toStdString() == "one,hold");
    finish();
    CHECK(voice.said.join(',').toStdString() == "one,hold,correction");
}

TEST_CASE_METHOD(Field, "A clock's warning is not spoken late", "[speech]") {
    crier.cry({.cry = {{"one"}}});
    crier.warn({{"thirty"}}, 10s);
    finish(12s);
    crier.warn({{"ten"}}, 30s);
    finish(35s);
    CHECK(voice.said.join(',').toStdString() == "one,thirty");
}

}  // namespace layon::test
