#include "app/recorder/tournament_watch.h"

#include <QCoreApplication>

#include "core/tournament/words.h"

namespace layon {

// One that cannot be read is told of where it is opened.
TournamentWatch::Tournaments TournamentWatch::loadAll() const {
    Tournaments all;
    for (const tournament::Plan& plan : db::listTournaments(m_archive).value_or(std::vector<tournament::Plan>{}))
        if (auto stored = db::loadTournament(m_archive, plan.id)) all[plan.id] = std::move(stored->tournament);
    return all;
}

void TournamentWatch::tell(const db::RemarkListener& remark) const {
    for (const auto& [id, now] : loadAll()) {
        const tournament::Tournament earlier =
            m_before.contains(id) ? m_before.at(id) : tournament::Tournament{now.plan};
        const tournament::State before = stateOf(earlier);
        const tournament::State after = stateOf(now);
        const QString title = QString::fromStdString(titleOf(now.plan)) + ": ";
        for (std::size_t index = 0; index < after.pairings.size(); ++index)
            if (after.pairings[index].isDisputed &&
                (index >= before.pairings.size() || !before.pairings[index].isDisputed))
                remark(title + QCoreApplication::translate(
                                   "layon::Import",
                                   "Match %1 has more than one result. All are kept, and the organiser chooses")
                                   .arg(index + 1));
        for (const std::string& upset : tournament::Teller{earlier, before, {}}.upsets(after))
            remark(title + QString::fromStdString(upset));
    }
}

}  // namespace layon
