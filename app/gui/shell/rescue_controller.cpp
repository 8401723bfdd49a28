#include "app/gui/shell/rescue_controller.h"

#include <QLocale>

#include "app/gui/shell/launch.h"
#include "db/upkeep.h"

namespace layon::gui {
namespace {

std::vector<db::Backup> offeredBackups(const App& app) {
    return app.isArchiveBusy() ? std::vector<db::Backup>{} : db::backupsOf(app.archivePath());
}

}  // namespace

QString RescueController::backupDate() const {
    const auto backups = offeredBackups(app());
    return backups.empty() ? QString{} : QLocale{}.toString(backups.front().made.toLocalTime(), QLocale::ShortFormat);
}

int RescueController::tryAgain() {
    const Launch start = launch(app(), QString{app().archivePath()});
    if (!app().hasArchive())
        tell(tr("The archive still cannot be opened."));
    else if (!start.notice.isEmpty())
        emit app().warned(start.notice);
    return start.screen;
}

int RescueController::restoreBackup() {
    const QString& path = app().archivePath();
    const auto backups = offeredBackups(app());
    if (backups.empty()) return tryAgain();
    const auto restored = db::restoreBackup(path, backups.front());
    if (restored) return tryAgain();
    tell(restored.error().message);
    return Screens::Refused;
}

void RescueController::tell(const QString& notice) {
    m_notice = notice;
    emit noticeChanged();
}

}  // namespace layon::gui

#include "moc_rescue_controller.cpp"
