#include "app/gui/roster/event_list.h"

#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/app.h"
#include "app/gui/shell/roster_news.h"

namespace layon::gui {

EventList::EventList(QObject* parent) : QObject{parent} {
    connect(&RosterNews::instance(), &RosterNews::changed, this, &EventList::load);
    load();
}

void EventList::load() {
    const auto events = db::listOccasions(App::instance().archive());
    m_problem = events ? QString{} : RosterWords::of(events.error());
    RowList::Rows rows;
    for (const auto& [event, matches, members] : events.value_or(std::vector<db::OccasionSummary>{})) {
        const QString summary = RosterWords::joined(
            {qstring(event.date), tr("People: %1").arg(members), tr("Matches: %1").arg(matches), qstring(event.place)});
        rows.push_back({qstring(event.id), qstring(event.name), summary});
    }
    m_rows.show(rows);
    emit changed();
}

}  // namespace layon::gui

#include "moc_event_list.cpp"
