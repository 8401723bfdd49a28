#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QString>
#include <memory>

class QJSEngine;
class QQmlEngine;

namespace layon {
class Recorder;
namespace db {
class Archive;
}
namespace platform {
class TimeSource;
}
}  // namespace layon

namespace layon::gui {

// What every controller shares: the time, the archive and the recorder. There is one, made before any QML.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString archivePath READ archivePath NOTIFY archiveChanged)
    Q_PROPERTY(QString archiveProblem READ archiveProblem NOTIFY archiveChanged)

public:
    explicit App(const platform::TimeSource& time);
    ~App() override;

    static App& instance();
    static App* create(QQmlEngine*, QJSEngine*);

    // Lets an engine find the module and its drawings.
    static void prepare(QQmlEngine& engine);

    // If the archive is refused, archiveProblem() says why, and no screen is shown but the one that tells of it.
    bool openArchive(const QString& path);
    void closeArchive();
    bool hasArchive() const { return m_recorder != nullptr; }
    const QString& archivePath() const { return m_archivePath; }
    const QString& archiveProblem() const { return m_archiveProblem; }

    db::Archive& archive() const { return *m_archive; }
    Recorder& recorder() const { return *m_recorder; }
    const platform::TimeSource& time() const { return m_time; }

signals:
    // archive() and recorder() are new, or gone.
    void archiveChanged();

    // The recorder's own signals, for whatever outlives an archive.
    void matchChanged();
    void recorded(std::size_t firstStep);

    // Time has passed that no QTimer counted, as in a sleep: read the clocks again.
    void timeJumped();

private:
    void followState(Qt::ApplicationState state);

    const platform::TimeSource& m_time;
    QString m_archivePath;
    QString m_archiveProblem;
    std::unique_ptr<db::Archive> m_archive;
    std::unique_ptr<Recorder> m_recorder;
};

}  // namespace layon::gui
