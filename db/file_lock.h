#pragma once

#include <QLockFile>
#include <QString>

namespace layon::db {

// A named claim on an archive, for as long as this lives. The system takes it back from a program that dies.
class FileLock {
public:
    FileLock(const QString& archivePath, const QString& name);

    bool isHeldElsewhere() const { return m_isHeldElsewhere; }

private:
    QLockFile m_lock;
    bool m_isHeldElsewhere = false;
};

}  // namespace layon::db
