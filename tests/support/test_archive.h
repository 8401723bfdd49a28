#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include "core/record/record.h"
#include "db/matches.h"
#include "db/merge.h"
#include "db/sql/connection.h"
#include "tests/support/catch.h"

// Archives on real files, in a folder that goes with the test.
namespace layon::test {

template <typename T>
T must(db::Attempt<T> attempt) {
    if (!attempt) FAIL(attempt.error().message.toStdString());
    if constexpr (!std::is_void_v<T>) return std::move(*attempt);
}

template <typename T>
db::Failure failure(const db::Attempt<T>& attempt) {
    REQUIRE_FALSE(attempt.has_value());
    return attempt.error();
}

inline Match replayed(const std::string& text) {
    record::Read<Match> match = record::replay(text);
    if (!match) FAIL("line " << match.error().line << ": " << explain(match.error().refusal));
    return std::move(*match);
}

inline bool holds(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

inline std::string bytesOf(const QString& path) {
    QFile file{path};
    return file.open(QFile::ReadOnly) ? file.readAll().toStdString() : std::string{};
}

inline void writeBytes(const QString& path, const std::string& bytes) {
    QFile file{path};
    REQUIRE(file.open(QFile::WriteOnly));
    REQUIRE(file.write(QByteArray::fromStdString(bytes)) == std::ssize(bytes));
}

// Qt SQL and timers need an application.
class Workplace {
public:
    Workplace() {
        if (!QCoreApplication::instance()) m_application.emplace(m_argumentCount, m_arguments.data());
    }

    QString path(const QString& name = "archive.sqlite") const { return m_folder.filePath(name); }

private:
    std::string m_name = "test";
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    int m_argumentCount = 1;
    std::optional<QCoreApplication> m_application;
    QTemporaryDir m_folder;
};

class TestArchive : public Workplace {
public:
    db::Archive& operator*() const { return *m_archive; }
    db::Connection& sql() const { return m_archive->connection(); }

    void close() { m_archive.reset(); }

    db::Merged store(const std::string& record) const {
        const Match match = replayed(record);
        return must(must(db::mergeMatches(*m_archive, {&match, 1})).front());
    }

    Match load(const std::string& id) const { return must(db::loadMatch(*m_archive, id)); }

    std::string exported(const std::string& id, record::Audience audience = record::Audience::Marshal) const {
        return record::write(load(id), audience);
    }

    // The ids, with a space after each.
    std::string listed(const db::MatchQuery& query = {}) const {
        std::string ids;
        for (const db::MatchSummary& match : must(db::listMatches(*m_archive, query))) ids += match.id + ' ';
        return ids;
    }

    // The file cannot grow until the disk is cleared.
    void fillDisk() const { sql().run("PRAGMA max_page_count = 1"); }
    void clearDisk() const { sql().run("PRAGMA max_page_count = 1000000"); }

private:
    std::unique_ptr<db::Archive> m_archive = must(db::Archive::open(path()));
};

}  // namespace layon::test
