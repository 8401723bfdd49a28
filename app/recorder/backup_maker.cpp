#include "app/recorder/backup_maker.h"

#include <QDebug>
#include <QThread>

#include "db/upkeep.h"

namespace layon {

BackupMaker::BackupMaker(QString archivePath) : m_archivePath(std::move(archivePath)) {}

BackupMaker::~BackupMaker() {
    if (m_thread) m_thread->wait();
}

void BackupMaker::start() {
    if (m_thread && !m_thread->wait(0)) return;
    m_thread.reset(QThread::create([path = m_archivePath] {
        const auto archive = db::Archive::open(path);
        const db::Done made = archive ? db::rollBackups(**archive) : db::failureOf(archive);
        if (!made) qInfo().noquote() << "No backup was made:" << made.error().message;
    }));
    m_thread->start(QThread::LowPriority);
}

}  // namespace layon
