#include "db/disk.h"

#include <QDir>
#include <algorithm>
#include <filesystem>

#include "db/archive.h"
#include "db/sql/file.h"

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace layon::db {
namespace {

const QString scratchPrefix = QStringLiteral("layon-scratch-");
const QString scratchLock = QStringLiteral("scratch");
const QString draftsNote = QStringLiteral("drafts-in");

}  // namespace

bool isFileOf(const QString& archivePath, const QString& path) {
    return std::ranges::any_of(std::array{"", "-wal", "-shm", "-journal"}, [&](const char* ending) {
        std::error_code error;
        return std::filesystem::equivalent(QFileInfo{realPath(archivePath) + ending}.filesystemFilePath(),
                                           QFileInfo{path}.filesystemFilePath(), error);
    });
}

bool isOfOpenArchive(const QString& path) {
    return std::ranges::any_of(Connection::openFiles(), [&](const QString& open) { return isFileOf(open, path); });
}

// Some file systems cannot sync a folder, and Windows has no call for it.
void syncToDisk([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return;
    ::fsync(handle);
    ::close(handle);
#endif
}

Scratch::Scratch()
    : m_folder{QDir::temp().filePath(scratchPrefix + QString::fromStdString(newId()))},
      m_inUse{m_folder, scratchLock},
      m_isMade{QDir{}.mkdir(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)} {}

Scratch::~Scratch() {
    if (m_isMade) QDir{m_folder}.removeRecursively();
}

void Scratch::noteDraftsIn(const QString& folder) const {
    QFile note{filePath(draftsNote)};
    if (m_isMade && note.open(QFile::WriteOnly)) note.write(folder.toUtf8());
}

void Scratch::removeAbandoned() {
    const QDir::Filters ours = QDir::Dirs | QDir::NoSymLinks | QDir::Writable;
    for (const QFileInfo& folder : QDir::temp().entryInfoList({scratchPrefix + '*'}, ours)) {
        const FileLock lock{folder.filePath(), scratchLock};
        if (lock.isHeldElsewhere()) continue;
        QDir abandoned{folder.filePath()};
        if (const QFileInfo noted{abandoned, draftsNote}; noted.isFile())
            if (QFile note{noted.filePath()}; note.open(QFile::ReadOnly))
                removeAbandonedDrafts(QString::fromUtf8(note.readAll()));
        abandoned.removeRecursively();
    }
}

}  // namespace layon::db
