#pragma once

#include <QObject>
#include <QStringList>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/recorder/backlog.h"
#include "core/match/match.h"
#include "db/archive.h"

class QTimer;

namespace layon {

namespace platform {
class TimeSource;
}
class BackupMaker;
struct LiveMatch;
class WriteAhead;

// The one door for a new action: it is stamped with the time, played, saved, and only then announced.
// One recorder lasts as long as its program, and holds whichever match is on the field.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(db::Archive& archive, const platform::TimeSource& time, QObject* parent = nullptr);
    ~Recorder() override;

    db::Archive& archive() const { return m_archive; }

    // From now on a tap or a start is only accepted by the call that makes it. It is saved, and announced, once the
    // store has answered.
    void writeAheadTo(WriteAhead& store) { m_ahead = &store; }

    // Takes what such a call gave, and tells how the save went: at once, unless there is a store to wait for.
    using Then = std::function<void(const db::Done&)>;
    void onceSaved(const db::Done& accepted, QObject* listener, const Then& then);

    // Each of these three puts a match on the field, in place of the one that was there.
    // A set-up with no id or start is given them.
    db::Done begin(Setup setup);
    db::Done open(const std::string& id);
    db::Done playOnFrom(const Match& original, std::size_t step);  // As a new match.

    // Opens it with no hold, however long it has been closed: for a record that brings its own times.
    db::Done resume(const std::string& id);

    // Puts a match on the field only to be looked at, as another window has it. It is not stored.
    void mirror(Match match, Millis now);

    // A match with unsaved actions is kept until they have been written.
    void close();

    // The match that was last on the field, if it is unfinished and not in the bin.
    std::optional<std::string> unfinishedMatch() const;

    bool isOpen() const { return m_live != nullptr; }
    bool holds(const std::string& matchId) const { return isOpen() && match().setup().id == matchId; }
    const Match& match() const;

    // Since the match started: for `match().now().clock(recorder.now())`.
    Millis now() const;

    // All the actions of one tap, or none. If the rules say no, the failure carries their refusal.
    db::Done record(const Actions& tap);
    // While it is set, it may refuse any tap before the rules see it.
    using Gate = std::function<Checked(const Actions& tap)>;
    void setGate(Gate gate) { m_gate = std::move(gate); }
    db::Done undo();
    db::Done redo();
    db::Done rewindTo(std::size_t step);

    // A line of a record that is read as it comes keeps its own time.
    db::Done enter(const Entry& entry);

    // A note or a `played`, from review: the match need not be the one on the field.
    db::Done annotate(const std::string& matchId, const Action& action);

    // Reads the match again, after a name or an event has been corrected or a note erased.
    db::Done reload();

    // Why the last tap (or the set-up) was not saved. The match is as it was before, and the marshal may choose
    // one of the three below. Once playing on, this stays set until the backlog has been written.
    const std::optional<db::Failure>& saveFailure() const { return m_saveFailure; }
    Actions failedTap() const;  // Empty if it was the set-up, or once playing on.
    db::Done retry();
    void playOnUnsaved();
    void dropFailedTap();

    const Backlog& backlog() const { return m_backlog; }
    std::size_t savedActions() const;  // Of the match on the field.

    // That match if it is on the field or in the backlog, where it may be ahead of the archive.
    const Match* inHand(const std::string& id) const;
    // The same, or else as the archive has it.
    db::Attempt<Match> latest(const std::string& id) const;

    // While play goes on unsaved, each tap is first written to a spare copy, in the first of these that has room.
    void keepSpareCopyIn(const QStringList& folders);

    // Takes back the backlog that an earlier run left in those folders. Call it before a match is on the field.
    struct Recovery {
        std::string lastMatch;    // Empty if there was none.
        QStringList problems;     // One for each copy that is left where it is.
        bool wasUnsaved = false;  // The marshal had been told so.
    };
    Recovery takeUpSpareCopies();

    // Notes that the match is being watched now. It happens by itself; call it too when the app is suspended.
    void markSeen();

signals:
    // Another match is on the field, or none, or the same one has been read again.
    void matchChanged();

    // The steps from `firstStep` on are new.
    void recorded(std::size_t firstStep);

    // saveFailure() or backlog() has changed.
    void savingChanged();

    void backupFailed(const QString& cause);

private:
    using Live = Backlog::Live;
    enum class Source : std::uint8_t { Tap, Record };

    // What waits for the store's answer.
    struct Pending {
        std::vector<Then> listeners;
        std::optional<Entry> hold;
    };

    db::Done start(Match match);
    db::Done bringOn(Live live);
    db::Done finishStart(Live live, db::Done saved);
    db::Attempt<Live> fetch(const std::string& id);
    void putOnField(Live live);

    db::Done commit(const std::vector<Entry>& entries, Source source);
    db::Done finishTap(const std::vector<Entry>& entries, Source source, db::Done saved);
    db::Done undoSteps(std::size_t count);
    db::Done writeBacklog();
    db::Done journalBacklog();
    void tryBacklog();
    void setSaveFailure(std::optional<db::Failure> failure);
    void saveSighting();
    void beat();

    db::Done writeAhead(const Match& match, const std::function<db::Done(const db::Done& kept)>& finish);
    db::Done putOff(const std::vector<Entry>& entries);
    db::Done keepBacklog();
    db::Done journal(LiveMatch& live);
    Recovery takeUpWrittenAhead();

    db::Done takeUp(const QString& path, Recovery& recovery);
    db::Attempt<std::string> takeUp(const Match& spare);

    db::Archive& m_archive;
    const platform::TimeSource& m_time;
    Live m_live;
    Gate m_gate;
    Backlog m_backlog;

    std::optional<db::Failure> m_saveFailure;
    std::vector<Entry> m_failedTap;
    Live m_failedStart;

    WriteAhead* m_ahead = nullptr;
    std::optional<Pending> m_pending;
    bool m_isKeepingBacklog = false;

    QTimer* m_heartbeat;
    std::unique_ptr<BackupMaker> m_backups;
};

}  // namespace layon
