#include "app/gui/setup/unready.h"

#include <QCoreApplication>
#include <algorithm>

#include "app/gui/shell/safety.h"
#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/lineup/plans.h"
#include "core/text/text.h"
#include "db/matches.h"

namespace layon::gui {

std::vector<db::Overrule> unreadyIn(db::Archive& archive, const Setup& setup) {
    std::vector<db::Overrule> unready;
    const auto judge = [&](Hindrances& hindrances, const std::string& name) {
        if (auto found = hindrances.extract(nameKey(name))) unready.push_back({{}, name, found.mapped()});
    };
    Hindrances ofFighters = hindrancesIn(archive, setup, Role::Fighter);
    for (const auto& [home, name] : setup.fighters) judge(ofFighters, name);
    Hindrances ofOfficers = hindrancesIn(archive, setup, Role::Other);
    for (const TeamSetup& team : setup.teams.values)
        for (const std::string& name : {team.leader, team.herald, team.bard})
            if (std::ranges::count(unready, name, &db::Overrule::name) == 0) judge(ofOfficers, name);
    return unready;
}

std::vector<db::Overrule> putOutOf(db::Archive& archive, const Setup& match) {
    std::vector<db::Overrule> people;
    if (match.occasion) return people;
    for (const auto& stored :
         db::incidentsOf(archive, {.matchId = match.id}).value_or(std::vector<db::StoredIncident>{}))
        if (stored.incident.putsOut() && !stored.incident.fighter.empty())
            people.push_back({{}, stored.incident.fighter, say(inWords(stored.incident.remedy), qtTranslate())});
    return people;
}

Setup without(Setup setup, const std::vector<db::Overrule>& people) {
    const auto goes = [&](const std::string& name) {
        return std::ranges::any_of(people,
                                   [&](const db::Overrule& each) { return nameKey(each.name) == nameKey(name); });
    };
    std::erase_if(setup.fighters, [&](const auto& seat) { return goes(seat.second); });
    for (TeamSetup& team : setup.teams.values)
        for (std::string* name : {&team.leader, &team.herald, &team.bard})
            if (goes(*name)) name->clear();
    return setup;
}

QString passedOverInWords(const std::vector<db::Overrule>& people) {
    constexpr qsizetype mostNamed = 4;
    QStringList named;
    for (const auto& [time, name, hindrance] : people)
        named << QString{"%1 (%2)"}.arg(sentence(name), qstring(hindrance));
    if (named.isEmpty()) return {};
    const QString some = named.mid(0, mostNamed).join(", ");
    if (named.size() <= mostNamed) return QCoreApplication::translate("Unready", "Passed over: %1.").arg(some);
    return QCoreApplication::translate("Unready", "Passed over: %1, and %2 more.")
        .arg(some, QString::number(named.size() - mostNamed));
}

Setup withLastLineup(db::Archive& archive, Setup setup, Team side) {
    const std::string team = nameKey(setup.teams[side].name);
    if (!setup.occasion || team.empty()) return setup;
    const db::MatchQuery query{.occasionId = setup.occasion->id, .withPractice = false, .withSetAside = false};
    for (const db::MatchSummary& summary : db::listMatches(archive, query).value_or(std::vector<db::MatchSummary>{})) {
        const Team playedAs = nameKey(summary.teams[Team::White]) == team ? Team::White : Team::Black;
        if (nameKey(summary.teams[playedAs]) != team || summary.game != setup.game) continue;
        const db::Attempt<Match> earlier = db::loadMatch(archive, summary.id);
        if (!earlier || earlier->setup().position != setup.position) continue;
        const Board board = startingPosition(earlier->game(), setup)->board;
        const auto isOwn = [&](const auto& seat) { return board[seat.first].team == side; };
        if (std::ranges::any_of(setup.fighters, isOwn)) return setup;
        const Setup last = withLateArrivals(*earlier);
        return withLineupFrom(setup, board, side, without(last, unreadyIn(archive, last)), playedAs);
    }
    return setup;
}

}  // namespace layon::gui
