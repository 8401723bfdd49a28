#include "db/sql/writer_lock.h"

#include <QCryptographicHash>

#include "db/sql/connection.h"
#include "db/sql/messages.h"

namespace layon::db {
namespace {

// An id can be any text, so it is not used in a file name.
QString lockName(const std::string& matchId) {
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(matchId), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.toHex().left(16));
}

}  // namespace

WriterLock::WriterLock(const QString& archivePath, const std::string& matchId)
    : m_lock(archivePath, lockName(matchId)) {
    if (m_lock.isHeldElsewhere())
        stop(Fault::OtherWriter, Messages::tr("This match is being recorded elsewhere, and can have only one writer"));
}

}  // namespace layon::db
