#include "app/gui/shell/job_slot.h"

#include <QPointer>

#include "app/gui/shell/controller.h"

namespace layon::gui {

void JobSlot::start(jobs::Job job, const std::function<void(const jobs::Outcome&)>& done) {
    m_listener = std::make_unique<QObject>();
    const QPointer listener{m_listener.get()};
    const auto progressed = [this, listener](int percent) {
        if (listener && onProgress) onProgress(percent);
    };
    App& app = m_owner.app();
    const auto ended = [this, &app, listener, done, access = job.access](const jobs::Outcome& outcome) {
        if (access == jobs::Access::Changes) app.door().announce();
        if (listener) {
            m_listener.reset();
            done(outcome);
        } else if (!outcome && app.hasArchive() && access != jobs::Access::None) {
            emit app.warned(outcome.error().message);
        }
    };
    job.archivePath = app.archivePath();
    m_stop = app.jobs().start(job, {progressed, ended});
}

void JobSlot::abandon() {
    stop();
    m_listener.reset();
}

void JobSlot::stop() const {
    if (m_listener) m_stop();
}

}  // namespace layon::gui
