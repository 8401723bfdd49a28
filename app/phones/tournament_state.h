#pragma once

#include <QJsonObject>

#include "core/tournament/programme.h"

namespace layon::phones {

// What phones are told of a tournament.
QJsonObject tournamentState(const tournament::Programme& programme);

}  // namespace layon::phones
