#pragma once

#include "app/gui/shell/controller.h"

namespace layon::gui {

// Whether the live match is saved, and what the marshal can do if it is not.
class SaveController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool failed READ hasFailed NOTIFY changed)
    Q_PROPERTY(QString cause READ cause NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(QString lostAction READ lostAction NOTIFY changed)
    Q_PROPERTY(bool playingUnsaved READ isPlayingUnsaved NOTIFY changed)
    Q_PROPERTY(int unsavedActions READ unsavedActions NOTIFY changed)

public:
    bool hasFailed() const;
    QString cause() const;  // In a few words.
    QString message() const;
    QString lostAction() const;
    bool isPlayingUnsaved() const;
    int unsavedActions() const;

    Q_INVOKABLE void retry();
    Q_INVOKABLE void playOnUnsaved();

signals:
    void changed();

    // A tap was not recorded.
    void tapFailed();

private:
    void attached() override;
};

}  // namespace layon::gui
