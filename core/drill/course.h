#pragma once

#include <optional>
#include <vector>

#include "core/match/match.h"

// The imagined field: what happens on it next. It goes by the match alone, so a drill can be left and taken up again.
namespace layon::drill {

// A course is the seed of a drill's match, but for this one.
inline constexpr int firstLesson = 0;

// The cast's teams and people, in a practice match.
Setup setupOf(int course, Setup cast, const Translate& translate = {});

// None once the match is over.
std::optional<Action> nextOnField(const Match& match, int course);

// How many of the first lesson's actions have been recorded.
Count lessonProgress(const Match& match);

struct Times {
    int taps = 0;
    Millis total{};
    Millis usual{};  // The median.
    Millis longest{};
    std::size_t slowestStep = 0;
};

// How long the marshal took over each tap.
Times timesOf(const Match& match);

}  // namespace layon::drill
