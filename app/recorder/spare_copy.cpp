#include "app/recorder/spare_copy.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <algorithm>
#include <utility>

#include "db/archive.h"

namespace layon {
namespace {

QString prefixFor(const QString& archivePath) {
    const QByteArray digest = QCryptographicHash::hash(archivePath.toUtf8(), QCryptographicHash::Sha256);
    return "unsaved-" + QString::fromLatin1(digest.toHex().left(16)) + '-';
}

// A record for the marshal has modern names and private notes, so only its owner may read it.
bool writeWhole(const QString& path, const std::string& records) {
    QSaveFile file{path};
    if (!QFileInfo{path}.dir().mkpath(".") || !file.open(QFile::WriteOnly)) return false;
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    return file.write(records.data(), std::ssize(records)) == std::ssize(records) && file.flush() && file.commit();
}

}  // namespace

SpareCopy::SpareCopy(const QString& archivePath, QStringList folders)
    : m_folders(std::move(folders)),
      m_prefix(prefixFor(archivePath)),
      m_name(m_prefix + QString::fromStdString(db::newId()).left(8) + ".layon") {}

void SpareCopy::keep(std::string records) {
    if (m_isCurrent && records == m_records) return;
    m_records = std::move(records);
    m_isCurrent = false;
    for (const QString& folder : std::as_const(m_folders)) {
        const QString path = QDir{folder}.filePath(m_name);
        if (!writeWhole(path, m_records)) continue;
        if (!m_path.isEmpty() && m_path != path) m_older << m_path;
        m_older.removeAll(path);
        m_path = path;
        m_isCurrent = true;
        return;
    }
}

void SpareCopy::supersede(const QString& path) {
    if (m_isCurrent && QFileInfo{path}.path() == QFileInfo{m_path}.path())
        QFile::remove(path);
    else
        m_older << path;
}

void SpareCopy::discard() {
    for (const QString& path : std::exchange(m_older, {})) QFile::remove(path);
    if (!m_path.isEmpty()) QFile::remove(m_path);
    m_path.clear();
    m_records.clear();
    m_isCurrent = false;
}

QStringList SpareCopy::leftBehind() const {
    QFileInfoList files;
    for (const QString& folder : m_folders) files += QDir{folder}.entryInfoList({m_prefix + "*.layon"}, QDir::Files);
    std::ranges::sort(files, {}, [](const QFileInfo& file) { return file.lastModified(); });
    QStringList paths;
    for (const QFileInfo& file : std::as_const(files))
        if (file.fileName() != m_name) paths << file.filePath();
    return paths;
}

}  // namespace layon
