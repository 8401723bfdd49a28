#include "app/gui/shell/quit_controller.h"

#include "app/recorder/recorder.h"

namespace layon::gui {

bool QuitController::mayQuit() {
    if (m_isOverruled || !app().hasArchive()) return true;
    if (!recorder().backlog().isOpen() || recorder().retry()) return true;

    m_warning = tr("Actions not yet in the archive: %1.").arg(recorder().backlog().unsavedActions()) + ' ';
    if (recorder().backlog().spareCopyPath().isEmpty()) {
        m_warning +=
            tr("There is nowhere to keep a spare copy, so quitting loses them. Export the record to other "
               "storage first.");
    } else {
        m_warning +=
            tr("Lay On has a spare copy, which it takes up when it next starts. That may not outlast a "
               "restart of the device, so export the record too.");
    }
    emit warningChanged();
    return false;
}

QString QuitController::matchId() const {
    const std::vector<const Match*> backlog = recorder().backlog().matches();
    return backlog.empty() ? QString{} : QString::fromStdString(backlog.back()->setup().id);
}

}  // namespace layon::gui

#include "moc_quit_controller.cpp"
