#pragma once

#include <string_view>

#include "core/match/action.h"
#include "core/match/setup.h"

// What a record can hold of the things that people type.
namespace layon {

Checked checkTitle(std::string_view title);  // May be blank.
Checked checkName(std::string_view name);
Checked checkNote(std::string_view note);  // May be blank.

Checked checkFreeText(const Action& action);
Checked checkFreeText(const Setup& setup);

}  // namespace layon
