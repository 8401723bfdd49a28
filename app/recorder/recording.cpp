// The recorder's taps, and what happens when one cannot be saved.
#include <QScopeGuard>
#include <algorithm>
#include <utility>

#include "app/recorder/backup_maker.h"
#include "app/recorder/live_match.h"
#include "app/recorder/recorder.h"
#include "app/recorder/write_ahead.h"

namespace layon {
namespace {

db::Failed refused(const QString& message) { return db::Failed{{db::Fault::Refused, message}}; }

db::Failed noMatch() { return refused(Recorder::tr("No match is on the field")); }

bool namesSomeone(const Action& action) {
    return std::holds_alternative<action::Assign>(action) || std::holds_alternative<action::Substitute>(action) ||
           std::holds_alternative<action::Played>(action);
}

// A write that nobody asked for must not keep the screen waiting for another program's lock.
auto withoutWaiting(db::Archive& archive) {
    const Millis patience = archive.patience();
    archive.setPatience({});
    return qScopeGuard([&archive, patience] { archive.setPatience(patience); });
}

}  // namespace

db::Done Recorder::record(const Actions& tap) {
    if (!m_live) return noMatch();
    if (const Checked passed = m_gate ? m_gate(tap) : Checked{}; !passed)
        return db::Failed{db::failureFor(passed.error())};
    const Millis at = now();
    std::vector<Entry> entries;
    for (const Action& action : tap) entries.push_back({action, at, !entries.empty()});
    return commit(entries, Source::Tap);
}

db::Done Recorder::undo() { return m_live ? undoSteps(std::max<std::size_t>(match().undoTap().size(), 1)) : noMatch(); }

db::Done Recorder::rewindTo(std::size_t step) { return m_live ? undoSteps(match().rewindTo(step).size()) : noMatch(); }

db::Done Recorder::undoSteps(std::size_t count) { return record(Actions(count, action::Undo{})); }

db::Done Recorder::redo() {
    if (!m_live) return noMatch();
    Actions tap;
    for (const std::size_t step : match().redoTap()) tap.push_back(match().steps()[step].entry.action);
    return tap.empty() ? refused(tr("There is nothing to redo")) : record(tap);
}

db::Done Recorder::enter(const Entry& entry) { return m_live ? commit({entry}, Source::Record) : noMatch(); }

db::Done Recorder::annotate(const std::string& matchId, const Action& action) {
    if (holds(matchId)) return record({action});

    // At the time of the last line, so that it runs no clock on.
    db::Attempt<LiveMatch> other = LiveMatch::open(m_archive, matchId, m_time);
    if (!other) return db::failureOf(other);
    if (db::Done played = other->play({{action, other->match.now().at}}); !played) return played;
    return other->journal.save(other->match);
}

db::Done Recorder::commit(const std::vector<Entry>& entries, Source source) {
    if (entries.empty()) return {};
    if (m_pending) return putOff(entries);
    if (!m_ahead || m_backlog.isOpen()) return finishTap(entries, source, {});

    // It is played only to be written down. Until the store answers, the match is as it was.
    const auto takeBack = qScopeGuard([this, before = match().actionCount()] { m_live->match.rollBack(before); });
    if (db::Done played = m_live->play(entries); !played) return played;
    return writeAhead(match(), [this, entries, source, id = match().setup().id](const db::Done& kept) {
        return holds(id) ? finishTap(entries, source, kept) : noMatch();
    });
}

// `saved` is how the write ahead went, if there was one.
db::Done Recorder::finishTap(const std::vector<Entry>& entries, Source source, db::Done saved) {
    const std::size_t before = match().actionCount();
    const bool wasOver = m_live->isOver();
    if (db::Done played = m_live->play(entries); !played) return played;

    if (saved && !m_backlog.isOpen()) saved = journal(*m_live);
    if (m_backlog.isOpen()) {
        tryBacklog();
    } else if (saved) {
        dropFailedTap();
    } else {
        m_live->match.rollBack(before);
        if (saved.error().fault == db::Fault::Refused) return saved;
        m_failedStart.reset();
        m_failedTap = entries;
        setSaveFailure(saved.error());
        return saved;
    }

    m_live->time.catchUpWith(entries.back().at);
    if (source == Source::Tap) {
        if (std::ranges::any_of(entries, namesSomeone, &Entry::action)) m_live->refreshPeople();
        if (m_live->isOver() && !wasOver && !match().setup().practice) m_backups->start();
    }
    emit recorded(before + 1);
    return {};
}

Actions Recorder::failedTap() const {
    Actions tap;
    for (const Entry& entry : m_failedTap) tap.push_back(entry.action);
    return tap;
}

db::Done Recorder::retry() {
    if (m_pending) return putOff({});
    if (m_backlog.isOpen()) return writeBacklog();
    if (m_failedStart) return bringOn(std::move(m_failedStart));
    return m_failedTap.empty() ? db::Done{} : commit(std::vector{m_failedTap}, Source::Tap);
}

void Recorder::playOnUnsaved() {
    if (!m_saveFailure || m_backlog.isOpen() || m_pending) return;
    m_backlog.open();
    if (m_failedStart) {
        putOnField(std::move(m_failedStart));
        tryBacklog();
    } else {
        std::ignore = commit(std::exchange(m_failedTap, {}), Source::Tap);  // The rules have allowed it once.
    }
}

void Recorder::dropFailedTap() {
    if (!m_saveFailure || m_backlog.isOpen()) return;
    m_failedTap.clear();
    m_failedStart.reset();
    setSaveFailure(std::nullopt);
}

std::size_t Recorder::savedActions() const { return m_live ? m_live->journal.savedActions() : 0; }

db::Done Recorder::writeBacklog() { return m_ahead ? keepBacklog() : journalBacklog(); }

db::Done Recorder::journalBacklog() {
    db::Done written;
    m_backlog.write([&](LiveMatch& live) {
        const db::Done saved = journal(live);
        if (!saved) written = saved;
        if (saved && &live == m_live.get()) live.refreshPeople();
        return saved.has_value();
    });
    if (written) saveSighting();
    setSaveFailure(written ? std::nullopt : std::optional{written.error()});
    return written;
}

void Recorder::tryBacklog() {
    const auto hurry = withoutWaiting(m_archive);
    std::ignore = writeBacklog();
}

void Recorder::setSaveFailure(std::optional<db::Failure> failure) {
    m_saveFailure = std::move(failure);
    emit savingChanged();
}

void Recorder::markSeen() {
    if (!m_ahead || !m_ahead->isArchiveLent()) saveSighting();
}

// If this fails, the match is taken to have been last seen a little earlier. No action is lost by it.
void Recorder::saveSighting() {
    if (!m_live) return;
    const auto write = [this] { std::ignore = m_live->journal.markSeen(m_live->time.sighting()); };
    m_ahead ? m_ahead->unhurried(write) : write();
}

void Recorder::beat() {
    if (m_backlog.isOpen()) tryBacklog();
    if (!m_live || m_live->isOver()) return;
    const auto hurry = withoutWaiting(m_archive);
    markSeen();
}

}  // namespace layon
