#include "core/record/record.h"

#include <cstdio>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "core/match/limits.h"
#include "db/matches.h"
#include "db/merge.h"

namespace layon::cli {
namespace {

const QString input = QStringLiteral("-");

// A line is given at its CR, without waiting to see whether an LF follows.
class Lines {
public:
    std::optional<std::string> next() {
        std::string line;
        int byte = std::getchar();
        if (byte == '\n' && m_endedInReturn) byte = std::getchar();
        if (byte == EOF) return std::nullopt;
        for (; byte != EOF && byte != '\n' && byte != '\r' && line.size() <= limits::recordBytes; byte = std::getchar())
            line += static_cast<char>(byte);
        m_endedInReturn = byte == '\r';
        return line;
    }

private:
    bool m_endedInReturn = false;
};

db::Failed differs() {
    return db::Failed{
        {db::Fault::Refused, "This differs from the stored match with the same id. To keep both, import it"}};
}

db::Done confirm(const std::string& line) {
    printLine(line);
    return flush() ? db::Done{} : db::Failed{{db::Fault::Disk, "Nobody can be told what is saved, so recording stops"}};
}

// A record whose id is already stored carries that match on, so a script that was cut off can send it all again.
db::Done begin(Recorder& recorder, const Match& start) {
    const bool isStored = db::summaryOf(recorder.archive(), start.setup().id).has_value();
    if (db::Done begun = isStored ? recorder.resume(start.setup().id) : recorder.begin(start.setup()); !begun)
        return begun;
    if (!db::sameStart(recorder.match(), start)) return differs();
    return confirm("match " + recorder.match().setup().id);
}

db::Done save(Recorder& recorder, const Entry& entry, std::size_t step) {
    if (step > recorder.match().actionCount()) {
        if (db::Done entered = recorder.enter(entry); !entered) return entered;
    } else if (!db::sameEntry(recorder.match().steps()[step].entry, entry)) {
        return differs();
    }
    return confirm("saved " + std::to_string(step));
}

}  // namespace

Status recordLive(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    Recorder recorder{*archive, platform::deviceTime()};

    record::Reader reader;
    Lines lines;
    std::size_t steps = 0;
    while (const std::optional<std::string> line = lines.next()) {
        const record::Read<std::optional<Entry>> entry = reader.take(*line);
        if (!recorder.isOpen() && reader.isPastSetup()) {
            const record::Read<Match> start = reader.start();
            if (!start) return failAt(input, start.error().line, start.error().refusal);
            const db::Done begun = entry ? begin(recorder, *start) : db::Done{};
            if (!begun) return failAt(input, reader.lineNumber(), begun.error());
        }
        if (!entry) return failAt(input, entry.error().line, entry.error().refusal);
        if (!*entry) continue;
        if (const db::Done saved = save(recorder, **entry, ++steps); !saved)
            return failAt(input, reader.lineNumber(), saved.error());
    }

    if (recorder.isOpen()) return Status::Success;
    if (const record::Read<Match> start = reader.start(); !start)
        return failAt(input, start.error().line, start.error().refusal);
    tell(input, 0, "No action came, so nothing is stored");
    return Status::Success;
}

}  // namespace layon::cli
