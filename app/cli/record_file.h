#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "core/match/match.h"

namespace layon::cli {

// For the commands that read a record and open no archive. None once the user has been told why.
std::optional<Match> replayFile(const QString& path, const std::function<void(const Match&)>& seen = {});

}  // namespace layon::cli
