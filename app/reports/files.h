#pragma once

#include <QByteArray>
#include <QString>

#include "db/archive.h"

namespace layon::reports {

// A title and an ending such as ".pdf", as a name that Linux, Windows, Android and iPadOS all take.
QString safeFileName(const QString& title, const QString& ending);

// That name in the folder, or else the first of "name (2)", "name (3)" and so on that is free.
QString freePath(const QString& folder, const QString& name);

// A file at `path` is replaced whole or not at all, and never if it is the archive's.
db::Done saveWhole(const db::Archive& archive, const QString& path, const QByteArray& bytes);

}  // namespace layon::reports
