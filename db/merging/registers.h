#pragma once

#include <QStringList>

#include "db/archive.h"
#include "db/sql/connection.h"

namespace layon::db {

struct RegistersMerged {
    bool hasErased = false;  // So the file must be rewritten.
    QStringList remarks;
};

// Takes in the other archive's people, events, teams, rosters and erasures.
RegistersMerged mergeRegisters(Connection& sql, Archive& other);

}  // namespace layon::db
