#pragma once

#include <QString>

#include "db/file_lock.h"

// What those who read and write files beside an archive need to know.
namespace layon::db {

// Whether it is that archive, or its log, under any name.
bool isFileOf(const QString& archivePath, const QString& path);

// The same, of any archive that this program has open. Ask before opening a user's file: closing a second handle to
// one of these would drop SQLite's locks, and another program could then delete the live log.
bool isOfOpenArchive(const QString& path);

// A file's bytes, or a folder's names, as far as the system allows. A rename lasts only once its folder is synced.
void syncToDisk(const QString& path);

// A temporary folder for private data, which only its owner can read. If the program is killed, a later one removes it.
class Scratch {
public:
    Scratch();
    ~Scratch();

    bool isMade() const { return m_isMade; }
    QString filePath(const QString& name) const { return m_folder + '/' + name; }

    // A backup is being drafted in that folder, so it must be tidied too.
    void noteDraftsIn(const QString& folder) const;

    static void removeAbandoned();

private:
    QString m_folder;
    FileLock m_inUse;
    bool m_isMade;
};

}  // namespace layon::db
