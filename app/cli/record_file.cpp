#include "app/cli/record_file.h"

#include "app/cli/console.h"
#include "app/recorder/input_file.h"
#include "core/record/record.h"

namespace layon::cli {

std::optional<Match> replayFile(const QString& path, const std::function<void(const Match&)>& seen) {
    const db::Attempt<std::string> text = InputFile::open(path).and_then(&InputFile::readRecord);
    if (!text) {
        failAt(path, 0, text.error());
        return std::nullopt;
    }
    record::Read<Match> match = record::replay(*text, seen);
    if (match) return std::move(*match);
    failAt(path, match.error().line, match.error().refusal);
    return std::nullopt;
}

}  // namespace layon::cli
