#include "app/gui/setup/setup_controller.h"

#include "app/gui/herald/herald.h"
#include "app/gui/setup/pairing_setup.h"
#include "app/gui/setup/setup_memory.h"
#include "app/gui/setup/unready.h"
#include "app/gui/shell/safety.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "app/translation/qstring.h"
#include "core/lineup/plans.h"
#include "core/match/pairing_tag.h"
#include "db/matches.h"
#include "db/occasions.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

using namespace std::chrono_literals;

// The checklist is gone through again.
Setup rematchOfSetup(const Setup& first) {
    return {.game = first.game,
            .options = first.options,
            .position = first.position,
            .absent = first.absent,
            .teams = first.teams,
            .fighters = first.fighters,
            .occasion = first.occasion,
            .people = first.practice ? first.people : std::vector<Person>{},
            .style = first.style,
            .practice = first.practice};
}

}  // namespace

void SetupController::attached() {
    m_keepSoon.setSingleShot(true);
    connect(&m_keepSoon, &QTimer::timeout, this, &SetupController::keep);
    // Keeping a pairing's line-ups is announced, which must not be left until this is being destroyed.
    connect(m_draft, &SetupDraft::changed, this, [this] { m_keepSoon.start(pairingOf(m_draft->setup()) ? 0s : 1s); });
}

SetupController::~SetupController() {
    if (m_keepSoon.isActive()) keep();
    if (m_mayStartUnsaved && app().hasArchive()) recorder().dropFailedTap();
}

void SetupController::open(const QString& rematchOf, const QString& occasionId) {
    if (rematchOf.isEmpty()) {
        Setup setup = resumedDraft().value_or(freshSetup());
        const auto occasion = db::occasionWithId(archive(), occasionId.toStdString());
        if (occasion && setup.occasion && setup.occasion->id != occasion->id) setup = houseSetup(door(), setup.game);
        m_draft->begin(occasion ? atOccasion(archive(), setup, *occasion) : setup);
    } else if (const auto first = db::loadMatch(archive(), rematchOf.toStdString())) {
        const Setup again = rematchOfSetup(withLateArrivals(*first));
        const std::vector<db::Overrule> unready =
            again.occasion ? unreadyIn(archive(), again) : putOutOf(archive(), first->setup());
        m_draft->begin(without(again, unready));
        m_draft->complain(passedOverInWords(unready));
    } else {
        m_draft->complain(first.error().message);
    }
    // A fresh set-up that is only looked at is not kept, so that it follows today's event and options.
    if (rematchOf.isEmpty() && occasionId.isEmpty()) m_keepSoon.stop();
}

void SetupController::openPairing(const QString& tournamentId, int pairing, bool isToStart) {
    const auto draft = draftOfPairing(door(), tournamentId.toStdString(), static_cast<std::size_t>(pairing), isToStart);
    if (!draft)
        m_draft->complain(draft.error().message);
    else if (m_draft->begin(draft->setup))
        m_draft->complain(draft->passedOver);
    m_keepSoon.stop();
}

void SetupController::startAfresh() { m_draft->change(freshSetup(), tr("Started afresh")); }

QString SetupController::finishBy() const { return m_finish.toString("H:mm"); }

// By quarters of an hour, from an hour away. A time that would be past is no limit.
void SetupController::moveFinish(bool later) {
    constexpr qint64 quarter = qint64{15} * 60;
    if (m_finish.isValid()) {
        m_finish = m_finish.addSecs(later ? quarter : -quarter);
        if (m_finish <= now()) m_finish = {};
    } else if (later) {
        m_finish = now();
        m_finish.setSecsSinceEpoch((m_finish.toSecsSinceEpoch() / quarter + 4) * quarter);
    }
    emit finishChanged();
}

QString SetupController::unready() const {
    QStringList lines;
    for (const auto& [time, name, hindrance] : unreadyIn(archive(), m_draft->setup()))
        lines << tr("%1 · %2").arg(sentence(name), qstring(hindrance));
    return lines.join('\n');
}

void SetupController::takeUnreadyOff() {
    m_draft->change(without(m_draft->setup(), unreadyIn(archive(), m_draft->setup())), tr("Those not ready taken off"));
}

void SetupController::start() {
    if (unready().isEmpty())
        startAnyway();
    else
        emit warned();
}

void SetupController::noteOverrules() {
    const Setup started = recorder().match().setup();
    for (db::Overrule overrule : unreadyIn(archive(), started)) {
        overrule.time = timeOfDay(app());
        if (const db::Done noted = door().change(db::noteOverrule, started, overrule); !noted)
            emit app().warned(
                tr("An overruled check was not saved for the marshal’s report. %1.").arg(noted.error().message));
    }
}

void SetupController::begin(bool evenUnsaved) {
    const db::Done accepted = readyToStart(archive(), m_draft->setup()).and_then([this](const Setup& setup) {
        return recorder().begin(setup);
    });
    recorder().onceSaved(accepted, this, [this, evenUnsaved](const db::Done& begun) {
        m_mayStartUnsaved = !begun && recorder().saveFailure() && !recorder().backlog().isOpen();
        if (begun) {
            noteStart();
        } else if (evenUnsaved && m_mayStartUnsaved) {
            recorder().playOnUnsaved();
            m_mayStartUnsaved = false;
            m_keepSoon.stop();
            noteOverrules();
        } else {
            m_draft->complain(tr("The match was not started: %1").arg(begun.error().message));
            emit startFailed();
            return;
        }
        emit started();
    });
}

QDateTime SetupController::now() const { return app().time().date(); }

// At today's occasion, if there is one.
Setup SetupController::freshSetup() const {
    Setup setup = houseSetup(door(), Setup{}.game);
    const std::string today = now().date().toString(Qt::ISODate).toStdString();
    for (const auto& summary : db::listOccasions(archive()).value_or(std::vector<db::OccasionSummary>{})) {
        if (summary.occasion.date == today) return atOccasion(archive(), setup, summary.occasion);
    }
    return setup;
}

// Its occasion may have been corrected or removed since.
std::optional<Setup> SetupController::resumedDraft() const {
    auto setup = keptDraft(door());
    if (!setup || !setup->occasion) return setup;
    const auto occasion = db::occasionWithId(archive(), setup->occasion->id);
    setup->occasion.reset();
    return occasion ? atOccasion(archive(), *setup, *occasion) : setup;
}

// A practice match is never what "New match" takes up again.
void SetupController::keep() {
    if (!app().hasArchive() || m_draft->setup().practice) return;
    if (!pairingOf(m_draft->setup())) return keepDraft(door(), m_draft->setup());
    if (const db::Done kept = door().change(db::keepLineups, m_draft->setup()); !kept)
        emit app().warned(tr("The line-ups were not kept for later. %1.").arg(kept.error().message));
}

void SetupController::noteStart() {
    m_keepSoon.stop();
    const Setup started = recorder().match().setup();
    if (m_finish.isValid()) door().keepForMatch(started.id, "finish-by", m_finish.toString(Qt::ISODate).toStdString());
    if (started.practice) return;
    const std::optional<PairingTag> tag = pairingOf(started);
    Herald::of(app()).tournament().follow(tag ? tag->tournamentId : "");
    if (tag)
        keep();
    else
        forgetDraft(door());
    rememberHouse(door(), started);
    noteOverrules();
}

}  // namespace layon::gui

#include "moc_setup_controller.cpp"
