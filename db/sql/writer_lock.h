#pragma once

#include <string>

#include "db/file_lock.h"

namespace layon::db {

// The right to add to one match, for as long as this lives.
class WriterLock {
public:
    // Stops with Fault::OtherWriter if it is held.
    WriterLock(const QString& archivePath, const std::string& matchId);

private:
    FileLock m_lock;
};

}  // namespace layon::db
