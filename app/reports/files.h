#pragma once

#include <QByteArray>
#include <QString>
#include <functional>

#include "db/archive.h"

namespace layon::reports {

// A title and an ending such as ".pdf", as a name that Linux, Windows, Android and iPadOS all take.
QString safeFileName(const QString& title, const QString& ending);

// That name in the folder, or else the first of "name (2)", "name (3)" and so on that is free.
QString freePath(const QString& folder, const QString& name);

// Has `write` make a file at a path, and gives the place where it stands: in the folder, under that name or the first
// free one. The folder may be an address.
db::Attempt<QString> saveIn(const QString& folder, const QString& name,
                            const std::function<db::Done(const QString& path)>& write);

// A file at `path` is replaced whole or not at all, and never if it is the archive's.
db::Done saveWhole(const db::Archive& archive, const QString& path, const QByteArray& bytes);

}  // namespace layon::reports
