#pragma once

#include <QObject>
#include <QThreadPool>
#include <type_traits>

#include "db/archive.h"

namespace layon::gui {

// Does long work away from the screen, one errand at a time. Destroying it waits for the one in hand.
class RosterErrands {
public:
    RosterErrands() { m_pool.setMaxThreadCount(1); }

    // `done` is given the result of `work` on the screen's thread.
    template <typename Work, typename Done>
    void run(const Work& work, const Done& done) {
        m_pool.start([this, work, done] {
            QMetaObject::invokeMethod(&m_home, [done, result = work()] { done(result); }, Qt::QueuedConnection);
        });
    }

    // The same, where `work` needs the archive: each thread opens its own.
    template <typename Work, typename Done>
    void runOnArchive(const QString& path, const Work& work, const Done& done) {
        run(
            [path, work]() -> std::invoke_result_t<Work, db::Archive&> {
                const auto archive = db::Archive::open(path);
                if (!archive) return db::failureOf(archive);
                return work(**archive);
            },
            done);
    }

private:
    QObject m_home;
    QThreadPool m_pool;
};

}  // namespace layon::gui
