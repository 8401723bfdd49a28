#pragma once

#include <chrono>
#include <ctime>

namespace layon::platform {

// The Linux kernel's, and so Android's too. CLOCK_MONOTONIC stops during sleep.
inline std::chrono::milliseconds readBootClock() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::seconds{time.tv_sec} +
                                                         std::chrono::nanoseconds{time.tv_nsec});
}

}  // namespace layon::platform
