#pragma once

#include <QString>
#include <functional>
#include <optional>
#include <vector>

#include "db/failure.h"

namespace layon::bench {

// One line of the table. With a baseline, the target is for the ratio; with none, for the value itself.
struct Figure {
    QString what;
    double value = 0;
    std::optional<double> baseline;
    QString unit;
    std::optional<double> most;
    std::optional<double> least;

    double judged() const { return value / baseline.value_or(1); }
    bool isMet() const { return judged() <= most.value_or(judged()) && judged() >= least.value_or(judged()); }
};
using Figures = std::vector<Figure>;

using Samples = std::vector<double>;
double median(Samples samples);
double mean(const Samples& samples);

// In milliseconds.
double cpuTimeOf(const std::function<void()>& work);
double wallTimeOf(const std::function<void()>& work);

// The medians of two timings. They are taken by turns, so that whatever else the machine does falls on both.
using Timing = std::function<double()>;
Figure compare(const QString& what, double most, int rounds, const Timing& subject, const Timing& baseline);

// Nothing is reported of work that went wrong.
[[noreturn]] void stop(const QString& why);

template <typename T>
T must(db::Attempt<T> attempt) {
    if (!attempt) stop(attempt.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*attempt);
}

}  // namespace layon::bench
