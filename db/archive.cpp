#include "db/archive.h"

#include <QUuid>

#include "db/disk.h"
#include "db/sql/file.h"
#include "db/sql/seal.h"
#include "db/sql/transaction.h"

namespace layon::db {

Attempt<std::unique_ptr<Archive>> Archive::open(const QString& path) {
    Scratch::removeAbandoned();
    auto opened = attempt([&] { return std::make_unique<Archive>(openAsFarAsPossible(path)); });
    if (opened || (opened.error().fault != Fault::ReadOnly && opened.error().fault != Fault::DiskFull)) return opened;

    // An older one that cannot be migrated where it is can still be read, from a copy.
    auto standIn = attempt([&] {
        auto scratch = std::make_unique<Scratch>();
        const QString copy = scratch->filePath("migrated.sqlite");
        const std::unique_ptr<Connection> older = inspect(path);
        if (versionOf(*older) == 0 || versionOf(*older) == migrations().size()) throw Stopped{opened.error()};
        copyTo(*older, copy);
        openToWrite(copy);
        auto archive = std::make_unique<Archive>(std::make_unique<Connection>(copy, Connection::Access::Immutable));
        archive->m_path = realPath(path);
        archive->m_standIn = std::move(scratch);
        return archive;
    });
    return standIn ? std::move(standIn) : std::move(opened);
}

Archive::Archive(std::unique_ptr<Connection> connection)
    : m_path(connection->path()), m_connection(std::move(connection)) {}

Archive::~Archive() {
    const bool mayHaveWritten = m_connection->access() == Connection::Access::ReadWrite;
    m_connection.reset();  // The last to close folds the log into the file.
    if (mayHaveWritten) renewSeal(m_path);
}

Done Archive::makeWritable() {
    if (const auto damage = m_connection->damage()) return Failed{*damage};
    if (m_connection->access() == Connection::Access::ReadWrite) return {};
    return attempt([&] {
        const auto adopt = [&](std::unique_ptr<Connection> connection) {
            connection->setPatience(patience());
            m_connection = std::move(connection);
        };
        // A process has one index of the log, which stays read-only until every connection that has read is closed.
        if (!m_standIn) adopt(std::make_unique<Connection>(m_path, m_connection->access()));
        adopt(openToWrite(m_path));
        m_standIn.reset();
    });
}

std::chrono::milliseconds Archive::patience() const { return m_connection->patience(); }

void Archive::setPatience(std::chrono::milliseconds patience) { m_connection->setPatience(patience); }

std::string newId() { return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(); }

}  // namespace layon::db
