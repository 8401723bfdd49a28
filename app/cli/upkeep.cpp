#include "db/upkeep.h"

#include <QFileInfo>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/platform/files.h"

namespace layon::cli {

Status backUp(const Call& call) {
    if (const QString path = platform::archivePath(call.value("archive")); !QFileInfo::exists(path))
        return fail("There is no archive " + path + ", so there is nothing to back up");
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const db::Done copied = db::backUp(*archive, call.arguments.first());
    return copied ? Status::Success : fail(copied.error().message);
}

Status checkArchive(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const db::Attempt<db::CheckReport> report = db::check(*archive);
    if (!report) return fail(report.error().message);

    for (const QString& problem : report->problems) tell(archive->path(), 0, problem);
    if (!report->problems.empty()) return Status::Refused;
    printLine("The archive is sound. Matches replayed: " + std::to_string(report->matches));
    return Status::Success;
}

}  // namespace layon::cli
