#include "app/gui/roster/event_list.h"

#include "app/gui/roster/roster_news.h"
#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/app.h"

namespace layon::gui {

EventList::EventList(QObject* parent) : QObject{parent} {
    connect(&RosterNews::instance(), &RosterNews::changed, this, &EventList::load);
    load();
}

void EventList::load() {
    const auto events = db::listOccasions(App::instance().archive());
    m_problem = events ? QString{} : RosterWords::of(events.error());
    RosterRows::Rows rows;
    for (const auto& [event, matches, members] : events.value_or(std::vector<db::OccasionSummary>{})) {
        const QString summary = RosterWords::joined({fromUtf8(event.date), tr("People: %1").arg(members),
                                                     tr("Matches: %1").arg(matches), fromUtf8(event.place)});
        rows.push_back({fromUtf8(event.id), fromUtf8(event.name), summary});
    }
    m_rows.show(rows);
    emit changed();
}

}  // namespace layon::gui

#include "moc_event_list.cpp"
