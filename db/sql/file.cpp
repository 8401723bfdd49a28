#include "db/sql/file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QThread>
#include <filesystem>

#include "db/disk.h"
#include "db/file_lock.h"
#include "db/sql/messages.h"
#include "db/sql/seal.h"
#include "db/sql/transaction.h"

// Only SQLite may open an archive: closing any other handle to it would drop this process's locks.
namespace layon::db {
namespace {

using Access = Connection::Access;

constexpr qint64 pageBytes = 4096;
const QString draftLock = QStringLiteral("draft");

[[noreturn]] void refuseFile(Fault fault, const QString& path, const QString& detail = {}) {
    throw Stopped{fileFailure(fault, path, detail)};
}

// Or was, by a program that was killed.
bool isInUse(const QString& path) { return QFileInfo::exists(path + "-wal"); }

bool hasLog(const QString& path) { return QFileInfo{path + "-wal"}.size() > 0; }

bool canWriteBeside(const QFileInfo& file) { return QFileInfo{file.absolutePath()}.isWritable(); }

// A connection that may write would fold a waiting log or journal into the file. One that may not would leave its
// own log behind, or fail to make one.
Access harmlessAccess(const QFileInfo& file) {
    const QString path = file.absoluteFilePath();
    if (isInUse(path)) return Access::ReadOnly;
    if (QFileInfo::exists(path + "-journal") && file.size() > pageBytes) return Access::ReadOnly;
    return file.isWritable() && canWriteBeside(file) ? Access::ReadWrite : Access::Immutable;
}

void checkMarks(Connection& sql, Migrations known) {
    const std::int64_t application = sql.value("PRAGMA application_id").number();
    const std::size_t version = versionOf(sql);
    if (application == applicationId && version > known.size()) refuseFile(Fault::Newer, sql.path());
    if (application == applicationId && version > 0) return;
    const bool isEmpty = application == 0 && version == 0 && !sql.find("SELECT 1 FROM sqlite_master LIMIT 1");
    if (!isEmpty) refuseFile(Fault::Foreign, sql.path());
}

void checkPages(Connection& sql) {
    const std::string verdict = sql.value("PRAGMA quick_check(1)").text();
    if (verdict == "ok") return;
    const Failure damage = fileFailure(Fault::Damaged, sql.path(), QString::fromStdString(verdict).section('\n', -1));
    sql.noteDamage(damage);
    throw Stopped{damage};
}

#ifdef Q_OS_WASM
// The file is in memory, and the page copies it to the browser's storage between transactions.
void useLog(Connection& sql) { sql.run("PRAGMA journal_mode = MEMORY"); }
#else
// SQLite does not wait for another program here, as it does elsewhere.
void useLog(Connection& sql) {
    const QDeadlineTimer deadline{sql.patience()};
    while (true) {
        const Done switched = attempt([&] { sql.run("PRAGMA journal_mode = WAL"); });
        if (switched) return;
        if (switched.error().fault != Fault::Locked || deadline.hasExpired()) throw Stopped{switched.error()};
        QThread::msleep(10);
    }
}
#endif

void migrate(Connection& sql, Migrations known) {
    checkMarks(sql, known);  // Another program may have come first.
    for (const Migration migration : known.subspan(versionOf(sql)))
        for (const std::string_view statement : migration) sql.run(std::string{statement});
    sql.run("PRAGMA application_id = " + std::to_string(applicationId));
    sql.run("PRAGMA user_version = " + std::to_string(known.size()));
}

std::unique_ptr<Connection> inspectWith(Access access, const QFileInfo& file, Migrations known) {
    const QString path = file.filePath();
    const bool endsInMidPage = file.size() % 512 != 0 && !isInUse(path);
    auto connection = std::make_unique<Connection>(path, access);
    require(inTransaction(*connection, "BEGIN", [&](Connection& sql) {
        checkMarks(sql, known);
        if (endsInMidPage) refuseFile(Fault::Damaged, path, Messages::tr("it has been cut short"));
        if (!isSealed(path)) checkPages(sql);
    }));
    return connection;
}

}  // namespace

std::size_t versionOf(Connection& sql) { return sql.value("PRAGMA user_version").count(); }

QString realPath(const QString& path) {
    const QFileInfo file{path};
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

std::unique_ptr<Connection> inspect(const QString& path, Migrations known) {
    const QFileInfo file{realPath(path)};
    if (!file.isFile()) refuseFile(Fault::Foreign, path);
    auto inspected = attempt([&] { return inspectWith(harmlessAccess(file), file, known); });

    // Even reading takes a little room for the log's index, which an immutable file does without.
    if (!inspected && inspected.error().fault == Fault::DiskFull && !hasLog(file.filePath()))
        return inspectWith(Access::Immutable, file, known);
    return require(std::move(inspected));
}

std::unique_ptr<Connection> openToWrite(const QString& path, Migrations known) {
    const QFileInfo file{realPath(path)};
    if (file.exists()) {
        const std::unique_ptr<Connection> inspected = inspect(path, known);
        if (!file.isWritable() || !(canWriteBeside(file) || isInUse(file.filePath())))
            refuseFile(Fault::ReadOnly, path);
        if (!isSealed(file.filePath())) seal(file.filePath());
        if (const std::size_t version = versionOf(*inspected); version > 0 && version < known.size()) {
            const QString folder = backupFolder(path);
            makeFolder(folder);
            copyTo(*inspected, folder + QStringLiteral("/version-%1.sqlite").arg(version));
        }
    } else {
        makeFolder(file.absolutePath());
        if (!canWriteBeside(file)) refuseFile(Fault::ReadOnly, path);
    }

    auto connection = std::make_unique<Connection>(file.filePath(), Access::ReadWrite);
    useLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    connection->run("PRAGMA fullfsync = ON");  // On Apple's systems a plain sync stops at the drive's cache.
    if (versionOf(*connection) != known.size())
        require(inTransaction(*connection, "BEGIN IMMEDIATE", [&](Connection& sql) { migrate(sql, known); }));
    connection->run("PRAGMA foreign_keys = ON");  // Not before: a migration may rebuild a table.
    return connection;
}

std::unique_ptr<Connection> openAsFarAsPossible(const QString& path) {
    auto writable = attempt([&] { return openToWrite(path); });
    const auto failedAs = [&](Fault fault) { return !writable && writable.error().fault == fault; };
    if ((failedAs(Fault::ReadOnly) || failedAs(Fault::DiskFull)) && QFileInfo::exists(path)) {
        std::unique_ptr<Connection> readable = inspect(path);
        if (readable->access() != Access::ReadWrite && versionOf(*readable) == migrations().size()) return readable;
    }
    return require(std::move(writable));
}

void copyTo(Connection& source, const QString& target) {
    const QFileInfo file{realPath(target)};
    if (file.filePath() == source.path() || isInUse(file.filePath()))
        stop(Fault::Refused, Messages::tr("%1 is an archive in use, so a copy cannot replace it").arg(target));
    if (file.exists() && !file.isFile()) stop(Fault::Refused, Messages::tr("%1 is not an ordinary file").arg(target));
    if (!file.dir().exists()) stop(Fault::NotFound, Messages::tr("There is no folder %1").arg(file.path()));
    if (!canWriteBeside(file)) refuseFile(Fault::ReadOnly, target);

    const QString draft = file.dir().filePath(QString::fromStdString(newId()) + draftEnding);
    const FileLock inUse{draft, draftLock};
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    const Done copied = attempt([&] { source.run("VACUUM INTO ?", {draft.toStdString()}); });
    if (!copied && copied.error().fault == Fault::DiskFull) refuseFile(Fault::DiskFull, target);
    require(copied);

    syncToDisk(draft);
    std::error_code error;
    std::filesystem::rename(QFileInfo{draft}.filesystemFilePath(), file.filesystemFilePath(), error);
    if (error) refuseFile(Fault::Disk, target, QString::fromStdString(error.message()));
    syncToDisk(file.path());
}

QString backupFolder(const QString& path) { return realPath(path) + ".backups"; }

void removeDrafts(const QString& folder) {
    for (const QFileInfo& draft : QDir{folder}.entryInfoList({'*' + draftEnding + '*'}, QDir::Files))
        QFile::remove(draft.filePath());
}

// The folder is the user's, where other programs may have drafts of their own.
void removeAbandonedDrafts(const QString& folder) {
    constexpr qsizetype idLength = 36;
    const QString anyDraft = R"(????????-????-????-????-????????????)" + draftEnding + '*';
    for (const QString& name : QDir{folder}.entryList({anyDraft}, QDir::Files)) {
        const QString draft = QDir{folder}.filePath(name.first(idLength) + draftEnding);
        if (const FileLock lock{draft, draftLock}; !lock.isHeldElsewhere())
            for (const char* ending : {"", "-journal"}) QFile::remove(draft + ending);
    }
}

void makeFolder(const QString& folder) {
    if (!QDir{}.mkpath(folder)) stop(Fault::ReadOnly, Messages::tr("The folder %1 cannot be made").arg(folder));
}

}  // namespace layon::db
