#pragma once

#include "app/cli/command.h"
#include "core/match/setup.h"
#include "db/archive.h"

// The event that an option names, with --date if several have that name.
namespace layon::cli {

// Empty if the call is right.
QString faultInOccasion(const Call& call, const QString& option);

// It has no id if there is no such event yet, and no name if the option is left out.
db::Attempt<Occasion> occasionIn(const Call& call, const QString& option, db::Archive& archive);

}  // namespace layon::cli
