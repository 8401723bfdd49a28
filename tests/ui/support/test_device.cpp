#include "tests/ui/support/test_device.h"

#include <QQmlEngine>

namespace layon::test {
namespace {

TestDevice* theDevice = nullptr;

}  // namespace

TestDevice::TestDevice() { theDevice = this; }

TestDevice& TestDevice::instance() { return *theDevice; }

void TestDevice::applicationAvailable() { m_app = std::make_unique<gui::App>(m_time); }

void TestDevice::qmlEngineAvailable(QQmlEngine* engine) { gui::App::prepare(*engine); }

void TestDevice::cleanupTestCase() { m_app.reset(); }

}  // namespace layon::test

#include "moc_test_device.cpp"
