#pragma once

#include <QDateTime>
#include <QString>
#include <optional>
#include <vector>

#include "db/archive.h"

namespace layon::db {

// A consistent copy, also while a match is being recorded. A file at `target` is replaced whole or not at all,
// but an empty archive never replaces one that is not.
Done backUp(Archive& archive, const QString& target);

// How far a backup into that folder has got, up to 1. It may be asked from any thread.
double shareBackedUp(const QString& archivePath, const QString& folder);

struct Backup {
    QString path;
    QDateTime made;
};

// Adds a backup in a folder beside the archive, and drops the oldest. The recorder does this after each match.
Done rollBackups(Archive& archive);

// Newest first. These two take a path, since they are for an archive that will not open.
std::vector<Backup> backupsOf(const QString& archivePath);

// Puts a copy of the backup in the archive's place. Gives the name under which the refused file was set aside.
Attempt<QString> restoreBackup(const QString& archivePath, const Backup& backup);

struct CheckReport {
    std::size_t matches = 0;
    std::vector<QString> problems;
};

// SQLite's integrity check, then a replay of every match. A summary that disagrees with its journal is rebuilt.
Attempt<CheckReport> check(Archive& archive);

}  // namespace layon::db
