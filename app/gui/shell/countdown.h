#pragma once

#include <QTimer>
#include <chrono>
#include <optional>

#include "app/gui/shell/controller.h"

namespace layon::gui {

// A single-shot Timer on the app's own time, so it counts through sleep and obeys a test's clock.
class Countdown : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int interval MEMBER m_interval NOTIFY intervalChanged)
    Q_PROPERTY(bool running READ isRunning NOTIFY runningChanged)

public:
    bool isRunning() const { return m_end.has_value(); }
    Q_INVOKABLE void restart();
    Q_INVOKABLE void stop();

signals:
    void intervalChanged();
    void runningChanged();
    void triggered();

private:
    void attached() override;
    void check();

    int m_interval = 0;
    std::optional<std::chrono::milliseconds> m_end;
    QTimer m_timer;
};

}  // namespace layon::gui
