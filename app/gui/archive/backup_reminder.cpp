#include "app/gui/archive/backup_reminder.h"

#include <QStringList>
#include <algorithm>

#include "db/matches.h"

namespace layon::gui {
namespace {

constexpr auto backupSetting = "backed-up";
constexpr std::size_t matchesMarked = 50;  // More than any one event has, and quick to list.

}  // namespace

QString backupMark(const ArchiveDoor& door) {
    QString mark;
    if (const auto latest = db::listMatches(door.read(), {.withPractice = false, .limit = matchesMarked}))
        for (const db::MatchSummary& match : *latest)
            if (!match.result.empty()) mark += QString::fromStdString(match.id) + '\n';
    return mark;
}

// If this cannot be saved, the marshal is only reminded once too often.
void noteBackup(ArchiveDoor& door, const QString& mark) { door.keep(backupSetting, mark.toStdString()); }

bool isBackupDue(const ArchiveDoor& door) {
    const QStringList backedUp = QString::fromStdString(door.setting(backupSetting)).split('\n');
    return std::ranges::any_of(backupMark(door).split('\n', Qt::SkipEmptyParts),
                               [&](const QString& id) { return !backedUp.contains(id); });
}

}  // namespace layon::gui
