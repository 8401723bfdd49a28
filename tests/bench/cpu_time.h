#pragma once

#include <ctime>

namespace layon::bench {

// Of all this process's threads, in the kernel and out of it, in milliseconds.
inline double cpuTime() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

}  // namespace layon::bench
