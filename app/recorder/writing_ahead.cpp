// How the recorder waits for a store that answers later (write_ahead.h).
#include <QPointer>
#include <utility>

#include "app/recorder/live_match.h"
#include "app/recorder/recorder.h"
#include "app/recorder/write_ahead.h"
#include "core/record/record.h"

namespace layon {

void Recorder::onceSaved(const db::Done& accepted, QObject* listener, const Then& then) {
    if (!accepted || !m_pending) return then(accepted);
    m_pending->listeners.emplace_back([then, alive = QPointer{listener}](const db::Done& saved) {
        if (alive) then(saved);
    });
}

db::Done Recorder::writeAhead(const Match& match, const std::function<db::Done(const db::Done&)>& finish) {
    m_pending.emplace();
    m_ahead->keep({&match}, [this, finish, id = match.setup().id, alive = QPointer{this}](const db::Done& kept) {
        if (!alive) return;
        const Pending pending = *std::exchange(m_pending, std::nullopt);
        const db::Done saved = finish(kept);
        // Whatever became of the tap, the archive has all that was shown. A record that stayed could bring back a match
        // that had since been deleted.
        if (!saved && !m_backlog.isOpen()) m_ahead->release(id);
        for (const Then& then : pending.listeners) then(saved);
        if (pending.hold && m_live && !m_live->match.now().heldSince)
            std::ignore = commit({*pending.hold}, Source::Tap);
    });
    return {};
}

// The screen still shows the question that the pending tap has answered, so another answer to it means nothing.
// HOLD is no answer, and takes its turn.
db::Done Recorder::putOff(const std::vector<Entry>& entries) {
    if (entries.size() != 1 || !std::holds_alternative<action::Hold>(entries.front().action))
        return db::Failed{{db::Fault::Refused, tr("The last tap is still being saved")}};
    if (!m_pending->hold) m_pending->hold = entries.front();
    return {};
}

// Play goes on meanwhile, so the backlog counts as saved only if the store has caught up with it.
db::Done Recorder::keepBacklog() {
    if (!std::exchange(m_isKeepingBacklog, true)) {
        const auto extent = [this] { return std::pair{m_backlog.matches().size(), m_backlog.unsavedActions()}; };
        m_ahead->keep(m_backlog.matches(),
                      [this, extent, asked = extent(), alive = QPointer{this}](const db::Done& kept) {
                          if (!alive) return;
                          m_isKeepingBacklog = false;
                          if (!kept) return setSaveFailure(kept.error());
                          std::ignore = extent() == asked ? journalBacklog() : keepBacklog();
                      });
    }
    emit savingChanged();
    return db::Failed{*m_saveFailure};
}

db::Done Recorder::journal(LiveMatch& live) {
    if (!m_ahead) return live.journal.save(live.match);
    db::Done saved;
    m_ahead->unhurried([&] { saved = live.journal.save(live.match); });
    if (saved) m_ahead->release(live.match.setup().id);
    return saved;
}

Recorder::Recovery Recorder::takeUpWrittenAhead() {
    Recovery recovery;
    for (const std::string& text : m_ahead->leftBehind()) {
        const record::Read<Match> kept = record::replay(text);
        const db::Attempt<std::string> id = kept ? takeUp(*kept) : db::Failed{db::failureFor(kept.error().refusal)};
        if (!id) {
            recovery.problems << id.error().message;
            continue;
        }
        if (kept->prompt() != Prompt::Over) recovery.lastMatch = *id;
        if (!m_backlog.isOpen() || journalBacklog()) m_ahead->release(kept->setup().id);
    }
    return recovery;
}

}  // namespace layon
