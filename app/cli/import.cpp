#include "app/recorder/import.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"

namespace layon::cli {

Status importFiles(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;

    Status status = Status::Success;
    for (const QString& path : call.arguments) {
        const db::Done done = importFile(*archive, path, [&](const Imported& imported) {
            if (!imported.merged) {
                status = failAt(path, imported.line, imported.merged.error());
                return true;
            }
            printLine(imported.merged->id);
            flush();
            if (const QString remark = remarkOn(*imported.merged); !remark.isEmpty())
                tell(path, imported.line, remark + " (" + QString::fromStdString(imported.merged->id) + ')');
            return true;
        });
        if (!done) status = failAt(path, 0, done.error());
    }
    return status;
}

}  // namespace layon::cli
