#include "app/gui/home/home_controller.h"

#include <algorithm>

#include "app/gui/archive/backup_reminder.h"
#include "app/gui/faces/piece_spot.h"
#include "app/gui/shell/current_tournament.h"
#include "app/gui/shell/match_words.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/catalog/catalog.h"
#include "core/herald/names.h"
#include "db/matches.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

std::string matchToOffer(const App& app) {
    if (app.match() && app.match()->prompt() != Prompt::Over) return app.match()->setup().id;
    if (const auto unfinished = app.recorder().unfinishedMatch()) return *unfinished;
    const auto latest = db::listMatches(app.door().read(), {.withPractice = false, .limit = 1});
    return latest && !latest->empty() ? latest->front().id : "";
}

db::MatchSummary summaryOf(const Setup& setup) {
    return {.game = setup.game,
            .title = setup.title,
            .teams = {{setup.teams[Team::White].name, setup.teams[Team::Black].name}},
            .started = setup.started};
}

}  // namespace

void HomeController::attached() {
    const db::Attempt<Match> offered = recorder().latest(matchToOffer(app()));
    show(offered ? *offered : *startMatch({}));
    const std::string id = currentTournament(door());
    if (id.empty()) return;
    const auto plans = db::listTournaments(archive());
    if (plans && std::ranges::count(*plans, id, &tournament::Plan::id) > 0) m_tournamentId = qstring(id);
}

void HomeController::continueMatch() {
    if (const db::Done opened = recorder().open(m_matchId.toStdString()))
        emit fieldReady();
    else
        complain(opened.error().message);
}

bool HomeController::isBackupDue() const { return gui::isBackupDue(door()); }

void HomeController::show(const Match& match) {
    const Setup& setup = match.setup();
    const View view = match.view();
    const auto name = [&](Team team) { return qstring(herald::teamName(setup, team, qtTranslate())); };
    m_matchId = qstring(setup.id);
    m_unfinished = !setup.id.empty() && !view.outcome;
    m_heading = headingOf(summaryOf(setup));
    m_particulars = particularsOf(summaryOf(setup));
    m_spots = spotsOf(setup, match.now().game->board());
    if (view.outcome && view.outcome->bothForfeit)
        m_standing = tr("Forfeited by both");
    else if (view.outcome)
        m_standing = view.outcome->winner ? tr("Won by %1").arg(name(*view.outcome->winner)) : tr("Drawn");
    else
        m_standing = view.turnNumber == 0 ? tr("Before the first move") : tr("Turn %1").arg(view.turnNumber);
}

void HomeController::complain(const QString& problem) {
    m_problem = problem;
    emit problemChanged();
}

}  // namespace layon::gui

#include "moc_home_controller.cpp"
