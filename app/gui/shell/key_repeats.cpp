#include "app/gui/shell/key_repeats.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace layon::gui {

KeyRepeats::KeyRepeats(QObject& window) : QObject{&window} {
    if (QGuiApplication::platformName() == "xcb") window.installEventFilter(this);
}

bool KeyRepeats::eventFilter(QObject* window, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (key.type() == QEvent::KeyRelease) {
        m_releasedKey = key.key();
        m_releasedAt = key.timestamp();
        return false;
    }
    if (key.isAutoRepeat() || key.key() != m_releasedKey || key.timestamp() > m_releasedAt + 2) return false;

    QKeyEvent repeat{QEvent::KeyPress, key.key(), key.modifiers(), key.text(), true};
    QCoreApplication::sendEvent(window, &repeat);
    return true;
}

}  // namespace layon::gui
