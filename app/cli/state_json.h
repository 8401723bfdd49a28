#pragma once

#include <QJsonObject>
#include <string>

#include "core/match/match.h"

namespace layon::cli {

// The last state of a match (docs/record-format.md).
QJsonObject stateOf(const Match& match);

// Null if it is empty.
QJsonValue textOrNull(const std::string& text);

}  // namespace layon::cli
