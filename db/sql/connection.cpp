#include "db/sql/connection.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>
#include <QVariant>
#include <atomic>
#include <map>
#include <mutex>
#include <unordered_map>

#include "db/sql/messages.h"
#include "db/sql/seal.h"

namespace layon::db {
namespace {

// SQLite's primary result codes. Qt does not pass its header on.
enum Code : std::uint8_t {
    Permission = 3,
    Busy = 5,
    TableLocked = 6,
    Unwritable = 8,
    Corrupt = 11,
    Full = 13,
    NotADatabase = 26,
};

Fault faultOf(const QSqlError& error) {
    constexpr int noRoomForLogIndex = 4874;  // SQLITE_IOERR_SHMSIZE
    constexpr int journalsTrigger = 1811;    // SQLITE_CONSTRAINT_TRIGGER
    const int code = error.nativeErrorCode().toInt();
    if (code == noRoomForLogIndex) return Fault::DiskFull;
    if (code == journalsTrigger) return Fault::OtherWriter;
    switch (code & 0xff) {
    case Permission:
    case Unwritable: return Fault::ReadOnly;
    case Busy:
    case TableLocked: return Fault::Locked;
    case Corrupt: return Fault::Damaged;
    case Full: return Fault::DiskFull;
    case NotADatabase: return Fault::Foreign;
    default: return error.databaseText().startsWith("no such ") ? Fault::Damaged : Fault::Disk;
    }
}

Stopped stoppedBy(const QSqlError& error, const QString& path) {
    const QString detail = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return Stopped{fileFailure(faultOf(error), path, detail)};
}

QVariant variantOf(const Value& value) {
    if (value.isNull()) return {};
    if (!value.isText()) return qlonglong{value.number()};
    const QString text = QString::fromStdString(value.text());
    return text.isNull() ? QStringLiteral("") : text;  // A null string would be bound as NULL.
}

Value valueOf(const QVariant& variant) {
    if (variant.isNull()) return {};
    if (variant.typeId() == QMetaType::QString) return variant.toString().toStdString();
    return variant.toLongLong();
}

QString nextName() {
    static std::atomic<int> count;
    return QStringLiteral("layon-%1").arg(++count);
}

}  // namespace

void stop(Fault fault, const QString& message) { throw Stopped{{fault, message}}; }

struct Connection::Driver {
    ~Driver() {
        statements.clear();
        database.close();  // This can be slow, and removing it holds a lock that every thread needs.
        database = {};
        QSqlDatabase::removeDatabase(name);
    }

    QString name = nextName();
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name);
    std::unordered_map<std::string, QSqlQuery> statements;
};

struct Connection::Findings {
    static std::shared_ptr<Findings> about(const QString& path) {
        const std::scoped_lock lock{mutex};
        std::shared_ptr<Findings> findings = ofFile[path].lock();
        if (!findings) ofFile[path] = findings = std::make_shared<Findings>();
        return findings;
    }

    static inline std::mutex mutex;
    static inline std::map<QString, std::weak_ptr<Findings>> ofFile;
    std::optional<Failure> damage;
    std::recursive_timed_mutex writing;
};

Connection::Connection(const QString& path, Access access)
    : m_path(path), m_access(access), m_findings(Findings::about(path)), m_driver(std::make_unique<Driver>()) {
    QSqlDatabase& database = m_driver->database;
    // Without an empty authority before it, the server of //server/share would be taken for one.
    const QString scheme = path.startsWith('/') ? "file://" : "file:";
    const QString address = scheme + QString::fromLatin1(QUrl::toPercentEncoding(path, "/:"));
    database.setDatabaseName(access == Access::Immutable ? address + "?immutable=1" : address);
    database.setConnectOptions(access == Access::ReadWrite ? "QSQLITE_OPEN_URI"
                                                           : "QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY");
    if (!database.open()) throw stoppedBy(database.lastError(), path);
    setPatience(m_patience);
}

Connection::~Connection() = default;

std::vector<QString> Connection::openFiles() {
    const std::scoped_lock lock{Findings::mutex};
    std::vector<QString> paths;
    for (const auto& [path, findings] : Findings::ofFile)
        if (!findings.expired()) paths.push_back(path);
    return paths;
}

void Connection::setPatience(std::chrono::milliseconds patience) {
    m_patience = patience;
    QSqlQuery{m_driver->database}.exec(QStringLiteral("PRAGMA busy_timeout = %1").arg(patience.count()));
}

std::vector<Row> Connection::rows(const std::string& sql, const Row& values) {
    auto prepared = m_driver->statements.find(sql);
    if (prepared == m_driver->statements.end()) {
        QSqlQuery query{m_driver->database};
        query.setForwardOnly(true);
        if (!query.prepare(QString::fromStdString(sql))) throw noted(stoppedBy(query.lastError(), m_path));
        prepared = m_driver->statements.emplace(sql, std::move(query)).first;
    }

    QSqlQuery& query = prepared->second;
    int position = 0;
    for (const Value& value : values) query.bindValue(position++, variantOf(value));

    std::vector<Row> found;
    if (query.exec() && query.isSelect()) {
        const int columns = query.record().count();
        while (query.next()) {
            Row& row = found.emplace_back();
            row.reserve(static_cast<std::size_t>(columns));
            for (int column = 0; column < columns; ++column) row.push_back(valueOf(query.value(column)));
        }
    }
    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid()) throw noted(stoppedBy(error, m_path));
    return found;
}

Connection::Turn Connection::takeTurn() {
    Turn turn{m_findings->writing, m_patience};
    if (!turn) throw Stopped{fileFailure(Fault::Locked, m_path)};
    return turn;
}

Stopped Connection::noted(Stopped stopped) {
    if (stopped.failure.fault == Fault::Damaged) noteDamage(stopped.failure);
    return stopped;
}

std::optional<Failure> Connection::damage() const {
    const std::scoped_lock lock{Findings::mutex};
    return m_findings->damage;
}

void Connection::noteDamage(const Failure& damage) {
    breakSeal(m_path);
    const std::scoped_lock lock{Findings::mutex};
    m_findings->damage = damage;
}

Value Connection::value(const std::string& sql, const Row& values) {
    const std::vector<Row> found = rows(sql, values);
    return found.empty() ? Value{} : found.front().front();
}

std::optional<Num> Connection::find(const std::string& sql, const Row& values) {
    const Value found = value(sql, values);
    return found.isNull() ? std::nullopt : std::optional{found.number()};
}

std::vector<Num> Connection::findAll(const std::string& sql, const Row& values) {
    std::vector<Num> found;
    for (const Row& row : rows(sql, values)) found.push_back(row.front().number());
    return found;
}

Num Connection::insert(const std::string& sql, const Row& values) {
    run(sql, values);
    return value("SELECT last_insert_rowid()").number();
}

// After some faults SQLite has rolled back by itself, so an error here says nothing.
void Connection::rollBack() { QSqlQuery{m_driver->database}.exec("ROLLBACK"); }

}  // namespace layon::db
