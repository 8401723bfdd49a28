#include "app/gui/shell/archive_rescue.h"

#include <QLocale>

#include "app/gui/shell/app.h"
#include "app/gui/shell/launch.h"
#include "db/upkeep.h"

namespace layon::gui {
namespace {

std::vector<db::Backup> offeredBackups() {
    const App& app = App::instance();
    return app.isArchiveBusy() ? std::vector<db::Backup>{} : db::backupsOf(app.archivePath());
}

}  // namespace

QString ArchiveRescue::backupDate() const {
    const auto backups = offeredBackups();
    return backups.empty() ? QString{} : QLocale{}.toString(backups.front().made.toLocalTime(), QLocale::ShortFormat);
}

QString ArchiveRescue::tryAgain() {
    App& app = App::instance();
    const Launch start = launch(app, QString{app.archivePath()});
    if (!app.hasArchive())
        tell(tr("The archive still cannot be opened."));
    else if (!start.notice.isEmpty())
        emit app.warned(start.notice);
    return start.screen;
}

QString ArchiveRescue::restoreBackup() {
    const QString& path = App::instance().archivePath();
    const auto backups = offeredBackups();
    if (backups.empty()) return tryAgain();
    const auto restored = db::restoreBackup(path, backups.front());
    if (restored) return tryAgain();
    tell(restored.error().message);
    return "refused";
}

void ArchiveRescue::tell(const QString& notice) {
    m_notice = notice;
    emit noticeChanged();
}

}  // namespace layon::gui

#include "moc_archive_rescue.cpp"
