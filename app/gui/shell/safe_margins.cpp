#include "app/gui/shell/safe_margins.h"

#include <QWindow>

namespace layon::gui {

SafeMargins::SafeMargins(QObject* parent) : QObject{parent} {
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    const auto take = [this](QMargins margins) {
        m_left = margins.left();
        m_top = margins.top();
        m_right = margins.right();
        m_bottom = margins.bottom();
        emit changed();
    };
    connect(this, &SafeMargins::windowChanged, this, [this, take] {
        const auto* window = qobject_cast<QWindow*>(m_window);
        if (!window) return;
        connect(window, &QWindow::safeAreaMarginsChanged, this, take);
        take(window->safeAreaMargins());
    });
#endif
}

}  // namespace layon::gui

#include "moc_safe_margins.cpp"
