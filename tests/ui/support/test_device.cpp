#include "tests/ui/support/test_device.h"

#include <QQmlEngine>

#include "app/gui/herald/herald.h"
#include "app/gui/phones/herald_phones.h"

namespace layon::test {
namespace {

TestDevice* theDevice = nullptr;

}  // namespace

TestDevice::TestDevice() { theDevice = this; }

TestDevice& TestDevice::instance() { return *theDevice; }

void TestDevice::applicationAvailable() {
    m_app = std::make_unique<gui::App>(m_time);
    new gui::HeraldPhones{*new gui::Herald{*m_app}, std::nullopt};  // The app owns both.
}

void TestDevice::qmlEngineAvailable(QQmlEngine* engine) { m_app->serve(*engine); }

void TestDevice::cleanupTestCase() { m_app.reset(); }

}  // namespace layon::test

#include "moc_test_device.cpp"
