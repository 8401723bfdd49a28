#include "db/upkeep.h"

#include <QDir>
#include <algorithm>
#include <filesystem>

#include "db/disk.h"
#include "db/sql/file.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/match_table.h"
#include "db/tournaments.h"

namespace layon::db {
namespace {

constexpr qsizetype backupsKept = 5;
constexpr qint64 roomForMatches = qint64{32} * 1024 * 1024;

// Newest first. They are numbered, since the device's date may be wrong.
QFileInfoList rollingBackups(const QString& archivePath) {
    return QDir{backupFolder(archivePath)}.entryInfoList({"backup-*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed);
}

// As much as can be, if the system cannot tell. QStorageInfo finds none where the root is not a mount, as in a chroot.
std::uintmax_t roomIn(const QString& folder) {
    std::error_code error;
    return std::filesystem::space(QFileInfo{folder}.filesystemFilePath(), error).available;
}

bool holdsAnything(Connection& sql) {
    return sql.find("SELECT 1 FROM matches UNION ALL SELECT 1 FROM people UNION ALL SELECT 1 FROM occasions LIMIT 1")
        .has_value();
}

QString unusedName(const QString& path) {
    for (int number = 1;; ++number) {
        QString name = path + QStringLiteral(".refused-%1").arg(number);
        if (!QFileInfo::exists(name)) return name;
    }
}

}  // namespace

Done backUp(Archive& archive, const QString& target) {
    return attempt([&] {
        if (!holdsAnything(archive.connection()) && !isOfOpenArchive(target) &&
            attempt([&] { return holdsAnything(*inspect(target)); }).value_or(false)) {
            stop(Fault::Refused,
                 Messages::tr("%1 is empty, so its backup will not replace %2").arg(archive.path(), target));
        }
        const QString folder = QFileInfo{realPath(target)}.path();
        removeAbandonedDrafts(folder);
        const Scratch reminder;
        reminder.noteDraftsIn(folder);
        copyTo(archive.connection(), target);
    });
}

// SQLite tells nothing while it copies, but its draft grows.
double shareBackedUp(const QString& archivePath, const QString& folder) {
    const QFileInfoList drafts = QDir{folder}.entryInfoList({'*' + draftEnding}, QDir::Files, QDir::Time);
    if (drafts.isEmpty()) return 0;
    const auto copied = static_cast<double>(drafts.first().size());
    return copied / std::max(copied + 1, static_cast<double>(QFileInfo{archivePath}.size()));
}

Done rollBackups(Archive& archive) {
    return attempt([&] {
        const QString folder = backupFolder(archive.path());
        makeFolder(folder);
        removeDrafts(folder);
        if (roomIn(folder) < static_cast<std::uintmax_t>(QFileInfo{archive.path()}.size() + roomForMatches))
            throw Stopped{fileFailure(Fault::DiskFull, folder)};

        const QFileInfoList earlier = rollingBackups(archive.path());
        const int number = earlier.isEmpty() ? 1 : earlier.first().baseName().section('-', 1).toInt() + 1;
        copyTo(archive.connection(), folder + QStringLiteral("/backup-%1.sqlite").arg(number, 6, 10, QChar{'0'}));
        for (const QFileInfo& old : earlier.mid(backupsKept - 1)) QFile::remove(old.filePath());
    });
}

std::vector<Backup> backupsOf(const QString& archivePath) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : rollingBackups(archivePath)) backups.push_back({file.filePath(), file.lastModified()});
    return backups;
}

Attempt<QString> restoreBackup(const QString& archivePath, const Backup& backup) {
    return attempt([&] {
        const QString draft = archivePath + ".restored";
        copyTo(*inspect(backup.path), draft);

        QString aside = unusedName(archivePath);
        const auto move = [&](const QString& from, const QString& to) {
            if (QFileInfo::exists(from) && !QFile::rename(from, to)) throw Stopped{fileFailure(Fault::ReadOnly, from)};
        };
        for (const char* ending : {"-wal", "-shm", "-journal", ""}) move(archivePath + ending, aside + ending);
        move(draft, archivePath);
        syncToDisk(QFileInfo{archivePath}.absolutePath());
        return aside;
    });
}

Attempt<CheckReport> check(Archive& archive) {
    return attempt([&] {
        CheckReport report;
        for (const Row& row : archive.connection().rows("PRAGMA integrity_check"))
            if (row.front().text() != "ok") report.problems.push_back(QString::fromStdString(row.front().text()));
        for (const Row& row : archive.connection().rows("PRAGMA foreign_key_check")) {
            report.problems.push_back(Messages::tr("A row of the table %1 refers to one that is missing")
                                          .arg(QString::fromStdString(row.front().text())));
        }
        const bool mayWrite = report.problems.empty();

        for (const Num num : archive.connection().findAll("SELECT num FROM matches ORDER BY num")) {
            ++report.matches;
            const Attempt<bool> current =
                reading(archive, [&](Connection& sql) { return isSummarised(sql, num, readMatch(sql, num)); });
            if (!current) report.problems.push_back(current.error().message);
            if (!current || *current || !mayWrite) continue;
            require(writing(archive, [&](Connection& sql) { summarise(sql, num, readMatch(sql, num)); }));
        }
        if (const auto tournaments = listTournaments(archive); !tournaments)
            report.problems.push_back(tournaments.error().message);
        return report;
    });
}

}  // namespace layon::db
