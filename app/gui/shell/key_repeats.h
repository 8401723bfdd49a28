#pragma once

#include <QObject>

namespace layon::gui {

// X11 repeats a held key as a release and a press of the same instant. Qt marks them as a repeat only if it happens to
// read both at once. This marks the rest, for the window that it is given.
class KeyRepeats : public QObject {
public:
    explicit KeyRepeats(QObject& window);

private:
    bool eventFilter(QObject* window, QEvent* event) override;

    int m_releasedKey = 0;
    quint64 m_releasedAt = 0;
};

}  // namespace layon::gui
