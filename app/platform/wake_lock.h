#pragma once

#include <functional>
#include <memory>

namespace layon::platform {

// The screen stays on for as long as this lives. Link layon_wake_lock, which the command line does without.
class WakeLock {
public:
    // Never blocks. `onUnavailable` is called if the device turns out to have no way to stay awake.
    explicit WakeLock(std::function<void()> onUnavailable = {});
    ~WakeLock();

private:
    class Request;
    std::unique_ptr<Request> m_request;
};

}  // namespace layon::platform
