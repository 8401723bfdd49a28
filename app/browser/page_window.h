#pragma once

#include <emscripten/val.h>

#include <QQmlEngine>
#include <QQuickWindow>
#include <memory>

#include "app/gui/shell/launch.h"

namespace layon::browser {

// The app's window, which fills the page. It draws nothing while a change to the archive is on its way to the disk.
class PageWindow : public QObject {
public:
    explicit PageWindow(gui::App& app);

    void open(const gui::Launch& start);

    // After the browser has taken the graphics away: another window, on the same screen.
    void reopen() { open({}); }

    QQuickWindow* window() const { return m_window.get(); }

    // For tests: where the topmost visible item of that name is in the window, and what it says. Null if there is none.
    emscripten::val find(const QString& name) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    bool m_isWaiting = false;
};

}  // namespace layon::browser
