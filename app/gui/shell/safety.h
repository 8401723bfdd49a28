#pragma once

#include <optional>
#include <string>

#include "app/gui/shell/app.h"
#include "core/lineup/readiness.h"

// What set-up and the field ask of the lists table.
namespace layon::gui {

// At the set-up's event, in each one's own role unless another is given. If that cannot be read, nobody is held up.
Hindrances hindrancesIn(db::Archive& archive, const Setup& setup, std::optional<Role> role = {});

// As an incident keeps it.
std::string timeOfDay(const App& app);

}  // namespace layon::gui
