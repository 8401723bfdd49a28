#pragma once

#include <QString>
#include <memory>

#include "db/sql/connection.h"
#include "db/sql/schema.h"

// The archive as a file: telling what it is, migrating it, and copying it.
namespace layon::db {

// With its links followed: an archive's log and locks lie beside a link's target.
QString realPath(const QString& path);

std::size_t versionOf(Connection& sql);

// Stops unless the file is empty, or a sound archive of a version that `known` reaches. Never changes it.
std::unique_ptr<Connection> inspect(const QString& path, Migrations known = migrations());

// The same, then made or migrated, and ready to write.
std::unique_ptr<Connection> openToWrite(const QString& path, Migrations known = migrations());

// The same, but on a full or read-only disk it settles for reading: matches can still be shown and exported.
std::unique_ptr<Connection> openAsFarAsPossible(const QString& path);

// A file at `target` is replaced whole or not at all.
void copyTo(Connection& source, const QString& target);

// Of a copy, until it is whole.
inline const QString draftEnding = QStringLiteral(".part");

// Where an archive's rolling backups go, and its copy from before a migration.
QString backupFolder(const QString& path);

// From an archive's own folder of backups: every one, so that none outlasts an erasure.
void removeDrafts(const QString& folder);

// From any folder: those that a killed backup left there.
void removeAbandonedDrafts(const QString& folder);

void makeFolder(const QString& folder);

}  // namespace layon::db
