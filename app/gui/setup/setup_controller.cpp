#include "app/gui/setup/setup_controller.h"

#include "app/gui/setup/setup_memory.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "db/matches.h"
#include "db/occasions.h"

namespace layon::gui {
namespace {

using namespace std::chrono_literals;

// The set-up as it would have been had the late arrivals come in time.
Setup withLateArrivals(const Match& match) {
    Setup setup = match.setup();
    const Board& start = match.steps().front().after.game->board();
    for (const Step& step : match.steps()) {
        if (!step.stands()) continue;
        for (const Event& event : step.events) {
            const auto* assigned = std::get_if<event::Assigned>(&event);
            if (assigned && assigned->piece.team == start[assigned->piece.home].team)
                setup.fighters.try_emplace(assigned->piece.home, assigned->name);
            if (const auto* placed = std::get_if<event::Placed>(&event)) setup.absent.erase(placed->piece.home);
        }
    }
    return setup;
}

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
    m_keepSoon.setInterval(1s);
    connect(&m_keepSoon, &QTimer::timeout, this, &SetupController::keep);
    connect(m_draft, &SetupDraft::changed, &m_keepSoon, qOverload<>(&QTimer::start));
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
        m_draft->begin(rematchOfSetup(withLateArrivals(*first)));
    } else {
        m_draft->complain(first.error().message);
    }
    // A fresh set-up that is only looked at is not kept, so that it follows today's event and options.
    if (rematchOf.isEmpty() && occasionId.isEmpty()) m_keepSoon.stop();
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

void SetupController::begin(bool evenUnsaved) {
    recorder().onceSaved(recorder().begin(m_draft->setup()), this, [this, evenUnsaved](const db::Done& begun) {
        m_mayStartUnsaved = !begun && recorder().saveFailure() && !recorder().backlog().isOpen();
        if (begun) {
            noteStart();
        } else if (evenUnsaved && m_mayStartUnsaved) {
            recorder().playOnUnsaved();
            m_mayStartUnsaved = false;
            m_keepSoon.stop();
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
    if (app().hasArchive() && !m_draft->setup().practice) keepDraft(door(), m_draft->setup());
}

void SetupController::noteStart() {
    m_keepSoon.stop();
    const Setup& started = recorder().match().setup();
    if (m_finish.isValid()) door().keepForMatch(started.id, "finish-by", m_finish.toString(Qt::ISODate).toStdString());
    if (started.practice) return;
    forgetDraft(door());
    rememberHouse(door(), started);
}

}  // namespace layon::gui

#include "moc_setup_controller.cpp"
