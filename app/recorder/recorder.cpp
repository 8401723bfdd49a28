// Which match is on the field. Its actions are in recording.cpp.
#include "app/recorder/recorder.h"

#include <QTimer>
#include <algorithm>

#include "app/recorder/backup_maker.h"
#include "app/recorder/live_match.h"
#include "core/catalog/catalog.h"
#include "core/match/pairing_tag.h"
#include "db/matches.h"

namespace layon {
namespace {

constexpr std::chrono::seconds heartbeat{10};
constexpr std::chrono::minutes longestUnwatched{10};

// With its offset from UTC, which Qt leaves out of a local time.
std::string spellDate(const QDateTime& date) {
    return date.toOffsetFromUtc(date.offsetFromUtc()).toString(Qt::ISODate).toStdString();
}

// Erasing a private note would not reach a copy, and the story is of the original.
bool staysWithOriginal(const Action& action) {
    const auto* note = std::get_if<action::Note>(&action);
    return note && (note->isPrivate || note->kind == action::NoteKind::Story);
}

}  // namespace

Recorder::Recorder(db::Archive& archive, const platform::TimeSource& time, QObject* parent)
    : QObject(parent),
      m_archive(archive),
      m_time(time),
      m_backlog(archive.path(), m_live),
      m_heartbeat(new QTimer{this}),
      m_backups(std::make_unique<BackupMaker>(archive.path(), [this](const QString& cause) {
          QMetaObject::invokeMethod(this, [this, cause] { emit backupFailed(cause); }, Qt::QueuedConnection);
      })) {
    m_heartbeat->setTimerType(Qt::VeryCoarseTimer);
    connect(m_heartbeat, &QTimer::timeout, this, &Recorder::beat);
    m_heartbeat->start(heartbeat);
}

Recorder::~Recorder() {
    blockSignals(true);  // Those who listen may be gone.
    if (m_backlog.isOpen()) std::ignore = writeBacklog();
    markSeen();
}

const Match& Recorder::match() const { return m_live->match; }

Millis Recorder::now() const { return m_live ? m_live->time.now() : Millis{}; }

db::Done Recorder::begin(Setup setup) {
    if (setup.id.empty()) setup.id = db::newId();
    if (setup.started.empty()) setup.started = spellDate(m_time.date());
    Result<Match> match = startMatch(std::move(setup));
    if (!match) return db::Failed{db::failureFor(match.error())};
    return start(std::move(*match));
}

db::Done Recorder::playOnFrom(const Match& original, std::size_t step) {
    std::vector<Entry> entries;
    for (std::size_t index = 1; index <= std::min(step, original.actionCount()); ++index) {
        const Entry& entry = original.steps()[index].entry;
        if (!staysWithOriginal(entry.action)) entries.push_back(entry);
    }

    Setup setup = original.setup();
    dropPairing(setup);  // The original is the one that was played for a tournament.
    setup.original = Original{setup.id, entries.size()};
    setup.id = db::newId();
    setup.started = spellDate(m_time.date());
    Result<Match> match = startMatch(std::move(setup));
    if (!match) return db::Failed{db::failureFor(match.error())};
    for (const Entry& entry : entries)
        if (const Checked played = match->play(entry); !played) return db::Failed{db::failureFor(played.error())};
    return start(std::move(*match));
}

db::Done Recorder::start(Match match) {
    if (m_pending) return putOff({});
    db::Attempt<db::Journal> journal = db::Journal::claim(m_archive, match.setup().id);
    if (!journal) return db::failureOf(journal);
    const MatchTime time{m_time, match.now().at};
    return bringOn(std::make_unique<LiveMatch>(LiveMatch{std::move(match), std::move(*journal), time}));
}

db::Done Recorder::bringOn(Live live) {
    dropFailedTap();
    if (!m_ahead || m_backlog.isOpen()) return finishStart(std::move(live), {});
    const auto waiting = std::make_shared<Live>(std::move(live));
    return writeAhead((*waiting)->match,
                      [this, waiting](const db::Done& kept) { return finishStart(std::move(*waiting), kept); });
}

// `saved` is how the write ahead went, if there was one.
db::Done Recorder::finishStart(Live live, db::Done saved) {
    if (!m_backlog.isOpen()) {
        if (saved) saved = journal(*live);
        if (!saved) {
            if (saved.error().fault == db::Fault::Refused) return saved;
            m_failedStart = std::move(live);
            setSaveFailure(saved.error());
            return saved;
        }
        live->refreshPeople();
    }
    putOnField(std::move(live));
    return {};
}

void Recorder::mirror(Match match, Millis now) {
    m_live.reset();
    if (db::Attempt<db::Journal> journal = db::Journal::claim(m_archive, match.setup().id))
        m_live = std::make_unique<LiveMatch>(LiveMatch{std::move(match), std::move(*journal), {m_time, now}});
    emit matchChanged();
}

db::Done Recorder::open(const std::string& id) {
    if (holds(id)) return {};
    db::Attempt<Live> fetched = fetch(id);
    if (!fetched) return db::failureOf(fetched);

    LiveMatch& live = **fetched;
    const bool wasLeft = live.time.now() - live.lastSeen > longestUnwatched;
    std::vector<Entry> hold;
    if (wasLeft && live.match.preview(action::Hold{})) hold.push_back({action::Hold{}, live.lastSeen});

    // The hold is saved before the match is shown, or seen again. If it cannot be, it waits like any other tap.
    dropFailedTap();
    db::Done held;
    if (!hold.empty() && live.play(hold) && !m_backlog.isOpen()) held = live.journal.save(live.match);
    if (!held) live.match.rollBack(live.journal.savedActions());
    putOnField(std::move(*fetched));
    if (!held) {
        m_failedTap = hold;
        setSaveFailure(held.error());
    }
    return {};
}

db::Done Recorder::resume(const std::string& id) {
    db::Attempt<Live> fetched = fetch(id);
    if (!fetched) return db::failureOf(fetched);
    dropFailedTap();
    putOnField(std::move(*fetched));
    return {};
}

db::Attempt<Recorder::Live> Recorder::fetch(const std::string& id) {
    if (Live left = m_backlog.takeBack(id)) return left;
    db::Attempt<LiveMatch> live = LiveMatch::open(m_archive, id, m_time);
    if (!live) return db::failureOf(live);
    return std::make_unique<LiveMatch>(std::move(*live));
}

void Recorder::close() {
    dropFailedTap();
    if (m_live) putOnField(nullptr);
}

void Recorder::putOnField(Live live) {
    saveSighting();
    if (m_live && m_backlog.isOpen()) {
        m_live->lastSeen = now();
        m_backlog.keep(std::move(m_live));
    }
    m_live = std::move(live);
    saveSighting();
    emit matchChanged();
}

std::optional<std::string> Recorder::unfinishedMatch() const {
    const db::Attempt<db::MatchSummary> last = db::summaryOf(m_archive, db::lastOnTheField(m_archive));
    if (!last || last->binned || !last->result.empty()) return std::nullopt;
    return last->id;
}

db::Done Recorder::reload() {
    if (!m_live) return {};
    if (m_backlog.isOpen()) {
        if (db::Done written = retry(); !written) return written;
    }
    db::Attempt<Match> match = m_live->journal.load();
    if (!match) return db::failureOf(match);
    m_live->match = std::move(*match);
    emit matchChanged();
    return {};
}

}  // namespace layon
