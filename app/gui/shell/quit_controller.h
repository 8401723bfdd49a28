#pragma once

#include "app/gui/shell/controller.h"

namespace layon::gui {

// Keeps the app from being closed on unsaved actions until the marshal has been told what that risks.
class QuitController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    // Empty unless closing has been held up.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY warningChanged)

public:
    // Tries the backlog once more, and warns if that fails.
    Q_INVOKABLE bool mayQuit();
    Q_INVOKABLE void overrule() { m_isOverruled = true; }

    // The backlog's latest match. Its record is exported with all the others.
    Q_INVOKABLE QString matchId() const;

signals:
    void warningChanged();

private:
    QString m_warning;
    bool m_isOverruled = false;
};

}  // namespace layon::gui
