#pragma once

#include <QString>
#include <memory>

class QThread;

namespace layon {

// Makes rolling backups on a thread of its own, so that no tap waits for one.
class BackupMaker {
public:
    explicit BackupMaker(QString archivePath);
    ~BackupMaker();  // Lets a backup finish.

    // Does nothing if one is being made.
    void start();

private:
    QString m_archivePath;
    std::unique_ptr<QThread> m_thread;
};

}  // namespace layon
