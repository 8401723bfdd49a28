#include "app/gui/shell/errands.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include "app/gui/shell/app.h"
#include "app/gui/shell/roster_news.h"

namespace layon::gui {

QString Errands::archivePath() { return App::instance().archivePath(); }

void Errands::start(const std::function<Ending()>& errand) {
    m_listener = std::make_unique<QObject>();
    const auto end = [this, listener = QPointer{m_listener.get()}](const Ending& ending) {
        if (listener) {
            m_listener.reset();
            return ending.tell();
        }
        if (!App::instance().hasArchive()) return;
        if (!ending.failure.isEmpty()) emit App::instance().warned(ending.failure);
        if (ending.hasChangedArchive) RosterNews::instance().announceCorrection();
    };
    App::instance().workers().start([errand, end] {
        QMetaObject::invokeMethod(&App::instance(), [end, ending = errand()] { end(ending); }, Qt::QueuedConnection);
    });
}

void Errands::watch(const std::function<void()>& look) {
    auto* timer = new QTimer{m_listener.get()};
    QObject::connect(timer, &QTimer::timeout, timer, look);
    timer->start(std::chrono::milliseconds{200});
}

}  // namespace layon::gui
