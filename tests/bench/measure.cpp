#include "tests/bench/measure.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <stdexcept>

#include "tests/bench/cpu_time.h"

namespace layon::bench {

double median(Samples samples) {
    std::ranges::sort(samples);
    return std::midpoint(samples.at((samples.size() - 1) / 2), samples.at(samples.size() / 2));
}

double mean(const Samples& samples) {
    return std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
}

double cpuTimeOf(const std::function<void()>& work) {
    const double start = cpuTime();
    work();
    return cpuTime() - start;
}

double wallTimeOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

Figure compare(const QString& what, double most, int rounds, const Timing& subject, const Timing& baseline) {
    Samples subjects;
    Samples baselines;
    for (int round = 0; round < rounds; ++round) {
        subjects.push_back(subject());
        baselines.push_back(baseline());
    }
    return {what, median(subjects), median(baselines), "ms", most};
}

void stop(const QString& why) { throw std::runtime_error{why.toStdString()}; }

}  // namespace layon::bench
