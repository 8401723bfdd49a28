#include "tests/ui/support/test_device.h"

#include <QQmlEngine>

namespace layon::test {
namespace {

TestDevice* theDevice = nullptr;

}  // namespace

TestDevice::TestDevice() {
    theDevice = this;
    reset();
}

TestDevice& TestDevice::instance() { return *theDevice; }

void TestDevice::reset() {
    m_sinceBoot = std::chrono::hours{1};
    m_date = QDateTime::fromString("2026-09-12T14:00:00+01:00", Qt::ISODate);
}

void TestDevice::pass(std::chrono::milliseconds time) {
    m_sinceBoot += time;
    changeDate(time);
}

void TestDevice::changeDate(std::chrono::milliseconds by) {
    m_date = m_date.addMSecs(by.count());
    emit m_app->timeJumped();
}

void TestDevice::reboot() {
    m_sinceBoot = {};
    ++m_boots;
}

void TestDevice::applicationAvailable() { m_app = std::make_unique<gui::App>(*this); }

void TestDevice::qmlEngineAvailable(QQmlEngine* engine) { gui::App::prepare(*engine); }

void TestDevice::cleanupTestCase() { m_app.reset(); }

}  // namespace layon::test

#include "moc_test_device.cpp"
