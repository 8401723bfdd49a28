#pragma once

#include <string>

#include "core/match/match.h"

namespace layon::drill {

// Something that has happened on the imagined field, which the marshal is now to record.
struct Cue {
    Action action;
    std::string news;  // "“Osric, to e4!”"
    std::string tip;   // What to tap.
    std::string why;   // The rule, in a sentence.
    std::string_view rule;
};

Cue cueFor(const Match& match, const Action& action, const Translate& translate = {});

// Refuses a tap that records something else, with the rule and what to tap. A hold is never wrong.
Checked checkTap(const Match& match, const Cue& cue, const Actions& tap);

}  // namespace layon::drill
