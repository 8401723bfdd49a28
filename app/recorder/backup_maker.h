#pragma once

#include <QString>
#include <functional>
#include <memory>

class QThread;

namespace layon {

// Makes rolling backups on a thread of its own, so that no tap waits for one.
class BackupMaker {
public:
    // It is told why a backup was not made, on the backup's thread.
    using Listener = std::function<void(const QString& cause)>;

    BackupMaker(QString archivePath, Listener failed);
    ~BackupMaker();  // Lets a backup finish.

    // Does nothing if one is being made.
    void start();

private:
    QString m_archivePath;
    Listener m_failed;
    std::unique_ptr<QThread> m_thread;
};

}  // namespace layon
