#pragma once

#include <QLockFile>
#include <QString>
#include <string>

namespace layon::db {

// The right to add to one match, for as long as this lives. The system takes it back from a program that dies.
class WriterLock {
public:
    // Stops with Fault::OtherWriter if it is held.
    WriterLock(const QString& archivePath, const std::string& matchId);

private:
    QLockFile m_lock;
};

}  // namespace layon::db
