#include "app/gui/shell/match_words.h"

#include <QCoreApplication>
#include <QStringList>

#include "app/gui/shell/said.h"
#include "core/catalog/words.h"
#include "core/herald/names.h"
#include "db/matches.h"

namespace layon::gui {
namespace {

QString teamsOf(const db::MatchSummary& match) {
    Setup setup;
    for (const Team team : bothTeams) setup.teams[team].name = match.teams[team];
    const auto name = [&](Team team) { return sentence(herald::teamName(setup, team, qtTranslate())); };
    return QCoreApplication::translate("MatchWords", "%1 against %2").arg(name(Team::White), name(Team::Black));
}

}  // namespace

QString headingOf(const db::MatchSummary& match) { return match.title.empty() ? teamsOf(match) : qstring(match.title); }

QString particularsOf(const db::MatchSummary& match) {
    QStringList parts{match.title.empty() ? QString{} : teamsOf(match), qstring(gameTitle(match.game, qtTranslate())),
                      qstring(match.started).section('T', 0, 0)};
    parts.removeAll(QString{});
    return parts.join(" · ");
}

QString rivalryOf(const db::MatchSummary& match) {
    const auto actions = static_cast<qulonglong>(match.actions);
    switch (match.rivalry) {
    case db::Rivalry::None: break;
    case db::Rivalry::CountsForNow:
        return QCoreApplication::translate("MatchWords", "Copy that counts for now (entries: %1)").arg(actions);
    case db::Rivalry::Chosen:
        return QCoreApplication::translate("MatchWords", "Copy that counts (entries: %1)").arg(actions);
    case db::Rivalry::SetAside:
        return QCoreApplication::translate("MatchWords", "Copy that does not count (entries: %1)").arg(actions);
    }
    return {};
}

QString roughLength(int seconds) {
    const int minutes = seconds < 15 * 60 ? std::max(1, (seconds + 30) / 60) : (seconds + 150) / 300 * 5;
    if (minutes < 60) return QCoreApplication::translate("Length", "%1 min").arg(minutes);
    if (minutes % 60 == 0) return QCoreApplication::translate("Length", "%1 h").arg(minutes / 60);
    return QCoreApplication::translate("Length", "%1 h %2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar{'0'});
}

}  // namespace layon::gui
