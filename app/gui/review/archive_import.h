#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>
#include <atomic>

#include "app/gui/roster/roster_errands.h"

namespace layon::gui {

// Takes in a file of records or games, or merges another archive, away from the screen.
class ArchiveImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isBusy MEMBER m_isBusy NOTIFY progressed)
    Q_PROPERTY(int percent MEMBER m_percent NOTIFY progressed)

    // What became of the file: a summary, then a line for each match that needs a word.
    Q_PROPERTY(QStringList report MEMBER m_report NOTIFY finished)

public:
    using QObject::QObject;
    ~ArchiveImport() override { stop(); }

    Q_INVOKABLE void start(const QUrl& file);

    // What has been stored by then stays.
    Q_INVOKABLE void stop() { m_isStopped = true; }

signals:
    void progressed();
    void finished();

private:
    QStringList importInto(db::Archive& archive, const QString& path);
    void showProgress(int percent);

    bool m_isBusy = false;
    int m_percent = 0;
    QStringList m_report;
    std::atomic<bool> m_isStopped = false;
    RosterErrands m_errands;
};

}  // namespace layon::gui
