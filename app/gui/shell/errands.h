#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "db/archive.h"

namespace layon::gui {

// Does long work away from the screen. No tap waits for it: an errand outlives the screen that began it, so `work`
// must own all that it uses. `done` is given its result on the screen's thread, unless this is gone or has begun
// another.
class Errands {
public:
    template <typename Work, typename Done>
    void run(const Work& work, const Done& done) {
        start([work, done] { return Ending{[done, result = work()] { done(result); }}; });
    }

    // The same, where `work` needs the archive: each thread opens its own. A failure that nobody is left to hear of
    // becomes the app's warning.
    template <typename Work, typename Done>
    void runOnArchive(const Work& work, const Done& done) {
        startOnArchive(work, done, false);
    }

    // The same, where it changes what other screens list.
    template <typename Work, typename Done>
    void changeArchive(const Work& work, const Done& done) {
        startOnArchive(work, done, true);
    }

    // Calls `look` a few times a second, until the errand in hand is done.
    void watch(const std::function<void()>& look);

private:
    struct Ending {
        std::function<void()> tell;
        QString failure;
        bool hasChangedArchive = false;
    };

    template <typename Work, typename Done>
    void startOnArchive(const Work& work, const Done& done, bool changesIt) {
        start([path = archivePath(), work, done, changesIt] {
            const auto result = db::Archive::open(path).and_then([&](const auto& archive) { return work(*archive); });
            return Ending{[done, result] { done(result); }, result ? QString{} : result.error().message, changesIt};
        });
    }

    static QString archivePath();
    void start(const std::function<Ending()>& errand);

    std::unique_ptr<QObject> m_listener;  // To the errand in hand.
};

}  // namespace layon::gui
