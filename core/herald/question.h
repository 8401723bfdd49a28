#pragma once

#include <algorithm>

#include "core/herald/telling.h"

namespace layon::herald {

template <typename Which>
bool has(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Which>(event); });
}

// Ends a call with what the prompt asks, restating whatever the latest step's events have not just told.
void askQuestion(Telling& telling, const View& view, const Events& latest);

// What hangs on the prompt, for the crowd. May be empty.
Text stakes(Telling& telling, const View& view);

}  // namespace layon::herald
