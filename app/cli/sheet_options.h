#pragma once

#include <tl/expected.hpp>

#include "app/cli/command.h"
#include "app/roster/preview.h"

namespace layon::cli {

// What the call's options say of a roster, or what is wrong with them.
tl::expected<roster::Choices, QString> choicesIn(const Call& call, const roster::Sheets& sheets);

}  // namespace layon::cli
