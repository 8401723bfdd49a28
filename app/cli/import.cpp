#include "app/recorder/import.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"

namespace layon::cli {

Status importFiles(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;

    Status status = Status::Success;
    for (const QString& path : call.arguments) {
        const auto remark = [&](const QString& words) { tell(path, 0, words); };
        const ImportOptions options{call.has("keep-legal-moves"), remark,
                                    [&](const std::string& id, const QString& news) {
                                        remark(news + " (" + QString::fromStdString(id) + ')');
                                    }};
        const auto listener = [&](const Imported& imported) {
            if (!imported.merged) {
                status = failAt(path, imported.line, imported.merged.error());
                if (imported.hasLegalPart)
                    tell(path, imported.line,
                         "To keep the moves before that one, with the result and a note, add --keep-legal-moves");
                return true;
            }
            printLine(imported.merged->id);
            flush();
            if (const QString words = remarkOn(*imported.merged); !words.isEmpty())
                tell(path, imported.line, words + " (" + QString::fromStdString(imported.merged->id) + ')');
            if (imported.merged->arrival == db::Arrival::KeptBoth)
                tell(path, imported.line, "See which with layon-cli list, and say which with layon-cli choose ID");
            return true;
        };
        if (const db::Done done = importFile(*archive, path, listener, options); !done)
            status = failAt(path, 0, done.error());
    }
    return status;
}

}  // namespace layon::cli
