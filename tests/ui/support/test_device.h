#pragma once

#include <QObject>
#include <memory>

#include "app/gui/shell/app.h"
#include "tests/support/manual_time.h"

class QQmlEngine;

namespace layon::test {

// The tablet that the app runs on in a test: its time stands still until the test moves it.
class TestDevice : public QObject {
    Q_OBJECT

public:
    TestDevice();
    static TestDevice& instance();

    gui::App& app() { return *m_app; }
    ManualTime& time() { return m_time; }

public slots:
    // Quick Test calls these three.
    void applicationAvailable();
    void qmlEngineAvailable(QQmlEngine* engine);
    void cleanupTestCase();

private:
    ManualTime m_time;
    std::unique_ptr<gui::App> m_app;
};

}  // namespace layon::test
