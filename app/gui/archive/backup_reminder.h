#pragma once

#include <QString>

#include "app/gui/shell/archive_door.h"

// Whether a match has been finished since the marshal last saved a backup.
namespace layon::gui {

// Of the finished matches that count, as they stand now. A backup that is begun now has them all.
QString backupMark(const ArchiveDoor& door);

void noteBackup(ArchiveDoor& door, const QString& mark);
bool isBackupDue(const ArchiveDoor& door);

}  // namespace layon::gui
