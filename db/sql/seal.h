#pragma once

#include <QString>

// Checking every page of a large archive would slow each start. So one that has passed is sealed: a small file beside
// it notes its size and time, and while those hold, nothing has changed it since Lay On last had it open. A seal that
// cannot be written costs only another check.
namespace layon::db {

bool isSealed(const QString& archivePath);

// Its pages have just been checked. A small archive is not worth sealing.
void seal(const QString& archivePath);

// After our own writes. A broken seal stays broken.
void renewSeal(const QString& archivePath);

void breakSeal(const QString& archivePath);

}  // namespace layon::db
