#include "db/archive.h"

#include <QUuid>

#include "db/sql/file.h"
#include "db/sql/seal.h"
#include "db/sql/transaction.h"

namespace layon::db {

Attempt<std::unique_ptr<Archive>> Archive::open(const QString& path) {
    return attempt([&] { return std::make_unique<Archive>(openAsFarAsPossible(path)); });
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
        adopt(std::make_unique<Connection>(m_path, m_connection->access()));
        adopt(openToWrite(m_path));
    });
}

std::chrono::milliseconds Archive::patience() const { return m_connection->patience(); }

void Archive::setPatience(std::chrono::milliseconds patience) { m_connection->setPatience(patience); }

std::string newId() { return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(); }

}  // namespace layon::db
