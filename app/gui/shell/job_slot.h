#pragma once

#include <QObject>
#include <functional>
#include <memory>

#include "app/jobs/job.h"

namespace layon::gui {

class Controller;

// A screen's long work, one job at a time. No tap waits for a job, and it outlives the screen that began it.
class JobSlot {
public:
    explicit JobSlot(const Controller& owner) : m_owner{owner} {}

    // Calls work(workplace, input...) away from the screen. `done` is given its result, unless this is gone or has
    // begun another: then a failure becomes the app's warning. A job that changes the archive is announced first.
    template <auto work, typename Done>
    void run(jobs::Access access, const jobs::Input<work>& input, const Done& done) {
        start(jobs::jobOf<work>(access, {}, input), [done](const auto& end) { done(jobs::resultOf(work, end)); });
    }

    // The job still ends, and says what it had done.
    void stop() const;
    // For one whose answer is no longer wanted.
    void abandon();

    std::function<void(int percent)> onProgress;

private:
    void start(jobs::Job job, const std::function<void(const jobs::Outcome&)>& done);

    const Controller& m_owner;
    std::unique_ptr<QObject> m_listener;  // To the job in hand.
    std::function<void()> m_stop;
};

}  // namespace layon::gui
