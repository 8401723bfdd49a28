#include "app/gui/lists/incidents_controller.h"

#include <algorithm>

#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/said.h"
#include "db/erase.h"

namespace layon::gui {
namespace {

template <Spelled Enum>
QVariantList everyChoiceOf() {
    QVariantList choices;
    for (const Enum value : everyValueOf<Enum>()) choices << choiceOf(value, said(inWords(value)));
    return choices;
}

RosterRow incidentRowOf(const db::StoredIncident& stored) {
    const Incident& incident = stored.incident;
    const QString name = qstring(incident.fighter.empty() ? incident.piece : incident.fighter);
    const QString summary =
        RosterWords::joined({qstring(stored.time).mid(11, 5), said(inWords(incident.trouble)),
                             incident.piece.empty() ? QString{} : said(inWords(incident.remedy)),
                             stored.details.areBlank() ? IncidentsController::tr("Details blank") : QString{}});
    return {qstring(stored.id),
            name.isEmpty() ? IncidentsController::tr("No piece") : name,
            summary,
            {},
            !stored.details.areBlank()};
}

db::Done eraseOneIncident(const jobs::Workplace& place, const std::string& id) {
    return db::eraseIncident(*place.archive, id);
}

}  // namespace

void IncidentsController::attached() { connect(&door(), &ArchiveDoor::changed, this, &IncidentsController::load); }

void IncidentsController::open(const QString& occasionId) {
    m_occasionId = occasionId;
    load();
}

QVariantList IncidentsController::troubles() { return everyChoiceOf<Trouble>(); }

QVariantList IncidentsController::remedies() { return everyChoiceOf<Remedy>(); }

void IncidentsController::edit(const QString& id) {
    const auto found = std::ranges::find(m_incidents, id.toStdString(), &db::StoredIncident::id);
    m_edited = found == m_incidents.end() ? db::StoredIncident{} : *found;
    m_trouble = static_cast<int>(m_edited.incident.trouble);
    m_remedy = static_cast<int>(m_edited.incident.remedy);
    m_weapons = qstring(m_edited.details.weapons);
    m_account = qstring(m_edited.details.account);
    m_response = qstring(m_edited.details.response);
    emit edited();
}

bool IncidentsController::save() {
    m_edited.incident.trouble = static_cast<Trouble>(m_trouble);
    m_edited.incident.remedy = static_cast<Remedy>(m_remedy);
    m_edited.details = {tidied(m_weapons), tidied(m_account), tidied(m_response)};
    return settle(door().change(db::correctIncident, m_edited));
}

void IncidentsController::erase() {
    m_job.run<eraseOneIncident>(jobs::Access::Changes, {m_edited.id},
                                [this](const db::Done& erased) { settle(erased); });
}

void IncidentsController::load() {
    const auto incidents = db::incidentsOf(archive(), {m_occasionId.toStdString()});
    m_incidents = incidents.value_or(std::vector<db::StoredIncident>{});
    std::vector<RosterRow> rows;
    std::ranges::transform(m_incidents, std::back_inserter(rows), incidentRowOf);
    m_blank = static_cast<int>(std::ranges::count(rows, false, &RosterRow::done));
    m_rows.show(std::move(rows));
    settle(incidents.map([](const auto&) {}));
}

bool IncidentsController::settle(const db::Done& done) {
    m_problem = done ? QString{} : RosterWords::of(done.error());
    emit loaded();
    return done.has_value();
}

}  // namespace layon::gui

#include "moc_incidents_controller.cpp"
