#include "db/sql/writer_lock.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include "db/sql/connection.h"
#include "db/sql/messages.h"

namespace layon::db {
namespace {

// An id can be any text, so it is not used in a file name.
QString lockPath(const QString& archivePath, const std::string& matchId) {
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(matchId), QCryptographicHash::Sha256);
    return archivePath + '-' + QString::fromLatin1(digest.toHex().left(16)) + ".lock";
}

}  // namespace

WriterLock::WriterLock(const QString& archivePath, const std::string& matchId)
    : m_lock(lockPath(archivePath, matchId)) {
    // The system's lock on the file protects a living holder, whatever its age. A process number proves less: it can
    // be given out again after a reboot.
    m_lock.setStaleLockTime(1);

    // A full disk takes no lock file, and a read-only one cannot be rid of a dead program's. There, the journal's
    // step numbers still keep two writers apart.
    if (m_lock.tryLock(50) || m_lock.error() != QLockFile::LockFailedError) return;
    if (QFileInfo{QFileInfo{archivePath}.path()}.isWritable())
        stop(Fault::OtherWriter, Messages::tr("This match is being recorded elsewhere, and can have only one writer"));
}

}  // namespace layon::db
