#pragma once

#include "app/gui/shell/controller.h"

namespace layon::gui {

// What can be done about an archive that was refused. Each way out gives the Screens::Id to open next.
class RescueController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    // When the latest backup was made; empty if there is none, or the archive is in use.
    Q_PROPERTY(QString backupDate READ backupDate NOTIFY noticeChanged)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)

public:
    QString backupDate() const;

    Q_INVOKABLE int tryAgain();
    Q_INVOKABLE int restoreBackup();

signals:
    void noticeChanged();

private:
    void tell(const QString& notice);

    QString m_notice;
};

}  // namespace layon::gui
