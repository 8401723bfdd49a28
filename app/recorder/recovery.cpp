// The recorder's spare copy: how an unsaved backlog outlives the program.
#include "app/recorder/input_file.h"
#include "app/recorder/live_match.h"
#include "app/recorder/recorder.h"
#include "core/record/record.h"
#include "db/matches.h"
#include "db/merge.h"

namespace layon {

void Recorder::keepSpareCopyIn(const QStringList& folders) { m_backlog.spareCopy() = {m_archive.path(), folders}; }

const Match* Recorder::inHand(const std::string& id) const {
    for (const Match* match : m_backlog.matches())
        if (match->setup().id == id) return match;
    return holds(id) ? &m_live->match : nullptr;
}

db::Attempt<Match> Recorder::latest(const std::string& id) const {
    const Match* held = inHand(id);
    return held ? *held : db::loadMatch(m_archive, id);
}

Recorder::Recovery Recorder::takeUpSpareCopies() {
    if (m_ahead) return takeUpWrittenAhead();
    Recovery recovery;
    for (const QString& path : m_backlog.spareCopy().leftBehind()) {
        const db::Done taken = takeUp(path, recovery);
        if (!taken) recovery.problems << path + ": " + taken.error().message;
        if (m_backlog.isOpen()) tryBacklog();
        if (taken) m_backlog.spareCopy().supersede(path);
        if (!m_backlog.isOpen()) m_backlog.spareCopy().discard();
    }
    recovery.wasUnsaved = !recovery.lastMatch.empty();
    return recovery;
}

db::Done Recorder::takeUp(const QString& path, Recovery& recovery) {
    const db::Attempt<std::string> text = InputFile::open(path).and_then(&InputFile::readRecord);
    if (!text) return db::failureOf(text);
    db::Done taken;
    for (const record::Part& part : record::splitRecords(*text)) {
        const record::Read<Match> spare = record::replay(part.text);
        const db::Attempt<std::string> id = spare ? takeUp(*spare) : db::Failed{db::failureFor(spare.error().refusal)};
        if (id)
            recovery.lastMatch = *id;
        else
            taken = db::failureOf(id);
    }
    return taken;
}

// It is a backlog again, since the fault may not have cleared. If the stored match has gone another way since, both
// are kept.
db::Attempt<std::string> Recorder::takeUp(const Match& spare) {
    db::Attempt<Live> live = fetch(spare.setup().id);
    if (!live && live.error().fault == db::Fault::NotFound) {
        db::Attempt<db::Journal> journal = db::Journal::claim(m_archive, spare.setup().id);
        if (!journal) return db::failureOf(journal);
        live = std::make_unique<LiveMatch>(LiveMatch{spare, std::move(*journal), {m_time, spare.now().at}});
    }
    if (!live) return db::failureOf(live);

    const bool hasCaughtUp = (*live)->catchUpWith(spare);
    if (hasCaughtUp || (*live)->unsavedActions() > 0) m_backlog.keep(std::move(*live));
    if (hasCaughtUp) return spare.setup().id;

    live->reset();
    return db::mergeMatch(m_archive, spare).map(&db::Merged::id);
}

}  // namespace layon
