#pragma once

#include <QString>

namespace layon::platform {

// The same for both programs.
QString dataFolder();

// `chosen` (from --archive) if there is one, else LAYON_ARCHIVE, else the one in the data folder.
QString archivePath(const QString& chosen = {});

}  // namespace layon::platform
