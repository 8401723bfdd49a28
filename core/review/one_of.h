#pragma once

#include "core/match/action.h"

namespace layon::review {

template <typename... Kinds>
bool isOneOf(const Action& action) {
    return (std::holds_alternative<Kinds>(action) || ...);
}

}  // namespace layon::review
