#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QString>
#include <memory>
#include <string>

#include "app/gui/shell/archive_door.h"
#include "app/gui/shell/browser.h"

class QJSEngine;
class QQmlEngine;

namespace layon {
class Match;
class Recorder;
class WriteAhead;
namespace jobs {
class Runner;
}
namespace db {
class FileLock;
}
namespace platform {
class TimeSource;
}
}  // namespace layon

namespace layon::gui {

// What every controller is handed: the time, the jobs, the archive's door and the recorder. It is made before any QML.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString archiveProblem READ archiveProblem NOTIFY archiveChanged)
    Q_PROPERTY(layon::gui::Browser* browser READ browser CONSTANT)

public:
    // Every archive that it opens is written ahead to `store`, if there is one.
    explicit App(const platform::TimeSource& time, WriteAhead* store = nullptr);
    ~App() override;

    // Lets an engine find the module, and hand this to each controller that it makes.
    void serve(QQmlEngine& engine);
    static App& of(const QQmlEngine& engine);
    static App* create(QQmlEngine* engine, QJSEngine*);

    // If the archive is refused, archiveProblem() says why, and no screen is shown but the one that tells of it.
    bool openArchive(const QString& path);
    void closeArchive();
    bool hasArchive() const { return m_recorder != nullptr; }
    const QString& archivePath() const { return m_archivePath; }
    const QString& archiveProblem() const { return m_archiveProblem; }

    // Another launch of the app had this archive first.
    bool isSecondWindow() const { return m_isSecondWindow; }

    // The refused file may be in use, so no backup may take its place.
    bool isArchiveBusy() const { return m_isSecondWindow || m_isLockedOut; }

    // Closing the archive waits for them.
    jobs::Runner& jobs() const { return *m_jobs; }

    Browser* browser() const { return m_browser; }

    // The match that a link has brought, if any. It is only ever in memory.
    const Match* linkedMatch() const { return m_linkedMatch.get(); }
    void setLinkedMatch(Match match);

    // Call it when the device shows or hides the app, if Qt does not hear of that by itself.
    void followState(Qt::ApplicationState state);

    ArchiveDoor& door() const { return *m_door; }
    Recorder& recorder() const { return *m_recorder; }
    // The one on the field, or null.
    const Match* match() const;
    // The one of Screens on which it is played.
    Q_INVOKABLE int screenOfMatch() const;
    const platform::TimeSource& time() const { return m_time; }

signals:
    // The archive and the recorder are new, or gone.
    void archiveChanged();

    // The recorder's own signals, for whatever outlives an archive.
    void matchChanged();
    void recorded(std::size_t firstStep);

    // Something has gone wrong in the background, whichever screen is showing.
    void warned(const QString& warning);

    // Time has passed that no QTimer counted, as in a sleep: read the clocks again.
    void timeJumped();

private:
    const platform::TimeSource& m_time;
    WriteAhead* m_writeAhead;
    Browser* m_browser = new Browser{this};
    ArchiveDoor* m_door = new ArchiveDoor{this};
    std::unique_ptr<Match> m_linkedMatch;
    QString m_archivePath;
    QString m_archiveProblem;
    bool m_isSecondWindow = false;
    bool m_isLockedOut = false;
    std::unique_ptr<db::FileLock> m_windowLock;
    std::unique_ptr<jobs::Runner> m_jobs;
    std::unique_ptr<db::Archive> m_archive;
    std::unique_ptr<Recorder> m_recorder;
};

}  // namespace layon::gui
