#pragma once

#include <QObject>
#include <memory>

#include "app/gui/shell/app.h"
#include "app/platform/time_source.h"

class QQmlEngine;

namespace layon::test {

// The tablet that the app runs on in a test: its time stands still until the test moves it.
class TestDevice : public QObject, public platform::TimeSource {
    Q_OBJECT

public:
    TestDevice();
    static TestDevice& instance();

    std::chrono::milliseconds sinceBoot() const override { return m_sinceBoot; }
    std::string bootId() const override { return std::to_string(m_boots); }
    QDateTime date() const override { return m_date; }

    void reset();
    void pass(std::chrono::milliseconds time);
    void changeDate(std::chrono::milliseconds by);
    void reboot();

public slots:
    // Quick Test calls these three.
    void applicationAvailable();
    void qmlEngineAvailable(QQmlEngine* engine);
    void cleanupTestCase();

private:
    std::chrono::milliseconds m_sinceBoot{};
    int m_boots = 0;
    QDateTime m_date;
    std::unique_ptr<gui::App> m_app;
};

}  // namespace layon::test
