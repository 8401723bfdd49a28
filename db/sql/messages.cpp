#include "db/sql/messages.h"

namespace layon::db {
namespace {

QString wordsFor(Fault fault, const QString& path, const QString& detail) {
    switch (fault) {
    case Fault::DiskFull:
        return Messages::tr("The storage is full, so %1 cannot be written. Free some space").arg(path);
    case Fault::ReadOnly: return Messages::tr("%1 or its folder is read-only, so it cannot be written").arg(path);
    case Fault::Locked: return Messages::tr("Another program has locked %1. Close it, or let it finish").arg(path);
    case Fault::OtherWriter: return Messages::tr("Another program has added to this match (%1)").arg(detail);
    case Fault::Damaged: return Messages::tr("The archive %1 is damaged (%2)").arg(path, detail);
    case Fault::Newer: return Messages::tr("The archive %1 was made by a newer version of Lay On").arg(path);
    case Fault::Foreign: return Messages::tr("%1 is not a Lay On archive").arg(path);
    default: return Messages::tr("%1 cannot be read or written (%2). Check the storage").arg(path, detail);
    }
}

}  // namespace

Failure fileFailure(Fault fault, const QString& path, const QString& detail) {
    return {fault, wordsFor(fault, path, detail)};
}

}  // namespace layon::db
