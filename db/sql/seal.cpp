#include "db/sql/seal.h"

#include <QFile>
#include <QFileInfo>
#include <filesystem>

namespace layon::db {
namespace {

constexpr qint64 largestUnsealed = qint64{8} * 1024 * 1024;

QString sealPath(const QString& archivePath) { return archivePath + "-checked"; }

QByteArray stampOf(const QString& archivePath) {
    const QFileInfo file{archivePath};
    std::error_code error;
    const auto changed = std::filesystem::last_write_time(file.filesystemFilePath(), error).time_since_epoch();
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(static_cast<qint64>(changed.count()));
}

}  // namespace

bool isSealed(const QString& archivePath) {
    QFile file{sealPath(archivePath)};
    return file.open(QFile::ReadOnly) && file.read(64) == stampOf(archivePath);
}

void seal(const QString& archivePath) {
    if (QFileInfo{archivePath}.size() <= largestUnsealed) return breakSeal(archivePath);
    QFile file{sealPath(archivePath)};
    if (file.open(QFile::WriteOnly)) file.write(stampOf(archivePath));
}

void renewSeal(const QString& archivePath) {
    if (QFile::exists(sealPath(archivePath)) && !isSealed(archivePath)) seal(archivePath);
}

void breakSeal(const QString& archivePath) { QFile::remove(sealPath(archivePath)); }

}  // namespace layon::db
