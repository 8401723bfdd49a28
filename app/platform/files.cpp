#include "app/platform/files.h"

#include <QStandardPaths>

namespace layon::platform {

QString dataFolder() {
    // AppDataLocation would go by each program's own name.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/layon";
}

QString archivePath(const QString& chosen) {
    if (!chosen.isEmpty()) return chosen;
    const QString named = qEnvironmentVariable("LAYON_ARCHIVE");
    return named.isEmpty() ? dataFolder() + "/archive.sqlite" : named;
}

}  // namespace layon::platform
