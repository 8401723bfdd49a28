#include "app/gui/roster/occasion_controller.h"

#include <QDate>
#include <QLocale>
#include <algorithm>

#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/match_words.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "app/roster/team_colours.h"
#include "app/translation/translation.h"
#include "core/text/text.h"
#include "core/tournament/words.h"
#include "db/matches.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

QString sideName(const db::MatchSummary& match, Team team) {
    if (!match.teams[team].empty()) return qstring(match.teams[team]);
    return team == Team::White ? OccasionController::tr("White") : OccasionController::tr("Black");
}

QString resultOf(const db::MatchSummary& match) {
    if (const std::optional<Team> winner = parse<Team>(match.result))
        return OccasionController::tr("Won by %1").arg(sideName(match, *winner));
    if (match.bothForfeit) return OccasionController::tr("Forfeited by both");
    return match.result.empty() ? OccasionController::tr("Unfinished") : OccasionController::tr("Drawn");
}

}  // namespace

void OccasionController::attached() {
    connect(this, &OccasionController::occasionIdChanged, this, &OccasionController::load);
    connect(&door(), &ArchiveDoor::changed, this, &OccasionController::load);
}

QString OccasionController::summary() const {
    const QString inCharge = m_occasion.marshal.empty() ? QString{} : tr("Marshal in charge: %1").arg(marshal());
    return RosterWords::joined({dateInWords(date()), place(), inCharge});
}

bool OccasionController::save(const QString& name, const QString& date, const QString& place, const QString& marshal) {
    const QDate day = RosterWords::dateIn(date);
    if (tidied(name).empty()) return report(tr("An event needs a name"));
    if (!day.isValid() && !date.trimmed().isEmpty())
        return report(tr("Write the date as year, month and day, such as %1").arg(today()));

    const auto saved = door().change(
        db::saveOccasion, Occasion{tidied(name), m_occasionId.toStdString(), day.toString(Qt::ISODate).toStdString(),
                                   tidied(place), tidied(marshal)});
    if (!saved) return settle(db::failureOf(saved));
    m_occasionId = qstring(saved->id);
    emit occasionIdChanged();
    return report({});
}

bool OccasionController::remove() { return settle(door().change(db::removeOccasion, m_occasionId.toStdString())); }

bool OccasionController::saveTeam(const QString& formerName, const QString& name, const Livery& livery) {
    const db::OccasionTeam team{tidied(name), livery.colour};
    const auto isNamesake = [&](const db::OccasionTeam& other) {
        return qstring(other.name) != formerName && nameKey(other.name) == nameKey(team.name);
    };
    if (team.name.empty()) return report(tr("A team needs a name"));
    if (const auto other = std::ranges::find_if(m_teams, isNamesake); other != m_teams.end())
        return report(tr("This event already has a team of that name"), qstring(other->name));

    return settle(door().change(db::saveTeam, m_occasionId.toStdString(), team, formerName.toStdString()));
}

bool OccasionController::joinNamesake(const QString& name) {
    return settle(
        door().change(db::joinTeams, m_occasionId.toStdString(), name.toStdString(), m_namesake.toStdString()));
}

bool OccasionController::removeTeam(const QString& name) {
    return settle(door().change(db::removeTeam, m_occasionId.toStdString(), name.toStdString()));
}

bool OccasionController::putOnField(const QString& matchId) { return settle(recorder().open(matchId.toStdString())); }

QString OccasionController::today() const { return app().time().date().date().toString(Qt::ISODate); }

QString OccasionController::dateAfter(const QString& date, int days) const {
    const QDate day = RosterWords::dateIn(date);
    return day.isValid() ? day.addDays(days).toString(Qt::ISODate) : today();
}

QString OccasionController::dateInWords(const QString& date) const {
    return QLocale{}.toString(RosterWords::dateIn(date), QLocale::LongFormat);
}

Livery OccasionController::freeColour() const { return {roster::freeColour(m_teams)}; }

void OccasionController::load() {
    m_occasion = {};
    if (!m_occasionId.isEmpty())
        settle(loadOccasion().and_then([this] { return loadTeams(); }).and_then([this] { return loadMatches(); }));
    emit loaded();
}

db::Done OccasionController::loadOccasion() {
    const auto occasion = db::occasionWithId(archive(), m_occasionId.toStdString());
    if (!occasion) return db::failureOf(occasion);
    m_occasion = *occasion;
    return {};
}

db::Done OccasionController::loadTeams() {
    const auto teams = db::teamsOf(archive(), m_occasion.id);
    if (!teams) return db::failureOf(teams);
    const auto members = db::rosterOf(archive(), m_occasion.id);
    if (!members) return db::failureOf(members);
    std::map<std::string, int> sizes;
    for (const Member& member : *members) ++sizes[member.team];

    m_teams = *teams;
    std::vector<RosterRow> rows;
    for (const auto& [name, colour, id] : m_teams) {
        const QString summary =
            RosterWords::joined({colour ? RosterWords::of(*colour) : QString{}, tr("People: %1").arg(sizes[name])});
        rows.push_back({qstring(name), qstring(name), summary, {colour}});
    }
    m_teamRows.show(rows);
    return {};
}

db::Done OccasionController::loadMatches() {
    const auto matches = db::listMatches(archive(), {.occasionId = m_occasion.id});
    if (!matches) return db::failureOf(matches);
    const auto plans = db::listTournaments(archive(), m_occasion.id);
    if (!plans) return db::failureOf(plans);
    m_matchCount = static_cast<int>(matches->size());
    std::vector<RosterRow> rows;
    for (const tournament::Plan& plan : *plans)
        rows.push_back({.id = qstring(plan.id),
                        .name = qstring(titleOf(plan, qtTranslate())),
                        .summary = tr("Tournament · Entrants: %1").arg(plan.entrants.size()),
                        .isTournament = true});
    for (const db::MatchSummary& match : *matches) {
        const QString sides = tr("%1 against %2").arg(sideName(match, Team::White), sideName(match, Team::Black));
        const QString name = match.title.empty() ? sides : qstring(match.title);
        const QString summary =
            RosterWords::joined({rivalryOf(match), resultOf(match), name == sides ? QString{} : sides});
        rows.push_back({qstring(match.id), name, summary, {}, !match.result.empty()});
    }
    m_matchRows.show(rows);
    return {};
}

bool OccasionController::settle(const db::Done& done) {
    return report(done ? QString{} : RosterWords::of(done.error()));
}

bool OccasionController::report(const QString& problem, const QString& namesake) {
    m_namesake = namesake;
    m_problem = problem;
    emit problemChanged();
    return problem.isEmpty();
}

}  // namespace layon::gui

#include "moc_occasion_controller.cpp"
