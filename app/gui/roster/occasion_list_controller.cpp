#include "app/gui/roster/occasion_list_controller.h"

#include "app/gui/roster/roster_words.h"

namespace layon::gui {

void OccasionListController::attached() {
    connect(&door(), &ArchiveDoor::changed, this, &OccasionListController::load);
    load();
}

void OccasionListController::load() {
    const auto occasions = db::listOccasions(archive());
    m_problem = occasions ? QString{} : RosterWords::of(occasions.error());
    std::vector<RosterRow> rows;
    for (const auto& [occasion, matches, members] : occasions.value_or(std::vector<db::OccasionSummary>{})) {
        const QString summary = RosterWords::joined({qstring(occasion.date), tr("People: %1").arg(members),
                                                     tr("Matches: %1").arg(matches), qstring(occasion.place)});
        rows.push_back({qstring(occasion.id), qstring(occasion.name), summary});
    }
    m_rows.show(rows);
    emit changed();
}

}  // namespace layon::gui

#include "moc_occasion_list_controller.cpp"
