#include "app/gui/field/save_controller.h"

#include "app/recorder/recorder.h"
#include "app/translation/translation.h"
#include "core/prompts/step_label.h"

namespace layon::gui {

void SaveController::attached() {
    connect(&recorder(), &Recorder::savingChanged, this, [this] {
        emit changed();
        if (hasFailed() && !isPlayingUnsaved()) emit tapFailed();
    });
}

bool SaveController::hasFailed() const { return recorder().saveFailure().has_value(); }

QString SaveController::cause() const {
    if (!hasFailed()) return {};
    switch (recorder().saveFailure()->fault) {
    case db::Fault::DiskFull: return tr("Not saved: storage is full");
    case db::Fault::ReadOnly: return tr("Not saved: storage is read-only");
    case db::Fault::Locked: return tr("Not saved: the archive is locked");
    case db::Fault::OtherWriter: return tr("Not saved: open elsewhere");
    case db::Fault::Damaged: return tr("Not saved: the archive is damaged");
    default: return tr("Not saved: storage has failed");
    }
}

QString SaveController::message() const { return hasFailed() ? recorder().saveFailure()->message : QString{}; }

QString SaveController::lostAction() const {
    if (!hasFailed() || isPlayingUnsaved() || recorder().failedTap().empty()) return {};
    const Match& match = recorder().match();
    return QString::fromStdString(
        prompts::actionLabel(match, match.actionCount(), recorder().failedTap().front(), qtTranslate()));
}

bool SaveController::isPlayingUnsaved() const { return recorder().backlog().isOpen(); }

int SaveController::unsavedActions() const { return static_cast<int>(recorder().backlog().unsavedActions()); }

// If it fails again, the recorder says so by savingChanged().
void SaveController::retry() { std::ignore = recorder().retry(); }

void SaveController::playOnUnsaved() { recorder().playOnUnsaved(); }

}  // namespace layon::gui

#include "moc_save_controller.cpp"
