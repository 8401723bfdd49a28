#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>
#include <atomic>
#include <memory>

#include "app/gui/shell/errands.h"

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
    Q_INVOKABLE void stop() { m_run->isStopped = true; }

signals:
    void progressed();
    void finished();

private:
    // Shared with the errand.
    struct Run {
        std::atomic<int> percent = 0;
        std::atomic<bool> isStopped = false;
    };

    static db::Attempt<QStringList> importInto(db::Archive& archive, const QString& path, Run& run);
    void showProgress(int percent);

    bool m_isBusy = false;
    int m_percent = 0;
    QStringList m_report;
    std::shared_ptr<Run> m_run = std::make_shared<Run>();
    Errands m_errands;
};

}  // namespace layon::gui
