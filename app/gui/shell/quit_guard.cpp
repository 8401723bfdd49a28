#include "app/gui/shell/quit_guard.h"

#include "app/gui/shell/app.h"
#include "app/recorder/recorder.h"

namespace layon::gui {

bool QuitGuard::mayQuit() {
    if (m_isOverruled || !App::instance().hasArchive()) return true;
    Recorder& recorder = App::instance().recorder();
    if (!recorder.isPlayingUnsaved() || recorder.retry()) return true;

    m_warning = tr("Actions not yet in the archive: %1.").arg(recorder.unsavedActions()) + ' ';
    if (recorder.spareCopyPath().isEmpty()) {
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

QString QuitGuard::matchId() const {
    const std::vector<const Match*> backlog = App::instance().recorder().backlog();
    return backlog.empty() ? QString{} : QString::fromStdString(backlog.back()->setup().id);
}

}  // namespace layon::gui

#include "moc_quit_guard.cpp"
