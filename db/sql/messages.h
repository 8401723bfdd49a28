#pragma once

#include <QCoreApplication>

#include "db/failure.h"

namespace layon::db {

// The context in which the archive's messages are translated.
struct Messages {
    Q_DECLARE_TR_FUNCTIONS(layon::db::Messages)
};

// What a marshal is told of a fault of the file at `path`. `detail` is SQLite's own word on it.
Failure fileFailure(Fault fault, const QString& path, const QString& detail = {});

}  // namespace layon::db
