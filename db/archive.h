#pragma once

#include <QString>
#include <chrono>
#include <memory>
#include <string>

#include "db/failure.h"

namespace layon::db {

class Connection;
class Scratch;

// The one file with every event, person and match (docs/archive.md). The other headers of db/ read and write it.
// An Archive belongs to the thread that opened it: for long work, open path() again on another.
class Archive {
public:
    // Makes the file and its folder on first use. A newer, damaged or foreign file is refused and left untouched.
    static Attempt<std::unique_ptr<Archive>> open(const QString& path);

    explicit Archive(std::unique_ptr<Connection> connection);
    ~Archive();

    const QString& path() const { return m_path; }

    // How long a write waits for another program's before it fails as Fault::Locked.
    std::chrono::milliseconds patience() const;
    void setPatience(std::chrono::milliseconds patience);

    // For db/ and for tests.
    Connection& connection() { return *m_connection; }

    // One that was opened on a full or read-only disk tries again before each write. One that has shown damage is
    // never written again.
    Done makeWritable();

private:
    QString m_path;
    std::unique_ptr<Scratch> m_standIn;  // Holds a migrated copy, while an older file cannot be written.
    std::unique_ptr<Connection> m_connection;
};

// For a match, a person, an event or a team: unique across devices.
std::string newId();

}  // namespace layon::db
