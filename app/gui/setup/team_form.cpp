#include "app/gui/setup/team_form.h"

#include <algorithm>

#include "app/gui/setup/unready.h"
#include "app/gui/shell/said.h"
#include "core/herald/names.h"
#include "core/lineup/plans.h"
#include "core/text/text.h"
#include "db/occasions.h"

namespace layon::gui {
namespace {

std::vector<db::OccasionTeam> teamsAt(const SetupDraft& draft) {
    const Setup& setup = draft.setup();
    if (!setup.occasion) return {};
    return db::teamsOf(draft.owner().archive(), setup.occasion->id).value_or(std::vector<db::OccasionTeam>{});
}

}  // namespace

TeamForm::TeamForm(SetupDraft& draft, Team team) : QObject{&draft}, m_draft{draft}, m_team{team} {
    connect(&draft, &SetupDraft::changed, this, &TeamForm::changed);
}

QString TeamForm::name() const { return qstring(own().name); }

QString TeamForm::shownName() const { return qstring(herald::teamName(m_draft.setup(), m_team, qtTranslate())); }

int TeamForm::playing() const {
    return static_cast<int>(std::ranges::count_if(m_draft.board().pieces(), [&](const Piece& piece) {
        return piece.team == m_team && !m_draft.setup().absent.contains(piece.home);
    }));
}

int TeamForm::unnamed() const {
    return static_cast<int>(unnamedPieces(m_draft.setup(), m_draft.board(), m_team).size());
}

QStringList TeamForm::occasionTeams() const {
    QStringList names;
    for (const db::OccasionTeam& team : teamsAt(m_draft)) names << qstring(team.name);
    return names;
}

void TeamForm::setName(const QString& name) {
    Setup setup = m_draft.setup();
    setup.teams[m_team].name = name.simplified().toStdString();
    m_draft.change(setup, m_team == Team::White ? tr("The white team's name") : tr("The black team's name"));
}

void TeamForm::chooseColour(const Livery& livery) {
    if (livery.colour)
        m_draft.change(coloured(m_draft.setup(), *livery.colour), tr("The colour of %1").arg(shownName()));
}

// A team that takes another's place brings its own people, so the side is emptied for them.
void TeamForm::chooseOccasionTeam(const QString& name) {
    Setup setup = m_draft.setup();
    const std::string key = nameKey(name.toStdString());
    if (key == nameKey(own().name)) return;
    if (key == nameKey(setup.teams[other(m_team)].name)) return swapSides();

    const auto teams = teamsAt(m_draft);
    const auto teamWith = [&](const std::string& wanted) {
        return std::ranges::find(teams, wanted, [](const db::OccasionTeam& team) { return nameKey(team.name); });
    };
    if (teamWith(nameKey(own().name)) != teams.end()) {
        const auto isOwn = [&](Home home) { return m_draft.board()[home].team == m_team; };
        setup.teams[m_team] = {};
        std::erase_if(setup.absent, isOwn);
        std::erase_if(setup.fighters, [&](const auto& entry) { return isOwn(entry.first); });
    }
    setup.teams[m_team].name = name.toStdString();
    if (const auto team = teamWith(key); team != teams.end() && team->colour) setup = coloured(setup, *team->colour);
    m_draft.change(withLastLineup(m_draft.owner().archive(), setup, m_team), tr("%1 takes the field").arg(name));
}

void TeamForm::swapSides() {
    const Setup setup = withSidesSwapped(m_draft.setup(), m_draft.board());
    const QString white = qstring(herald::teamName(setup, Team::White, qtTranslate()));
    m_draft.change(setup, tr("Sides swapped: %1 has the ivory pieces").arg(white));
}

Setup TeamForm::coloured(Setup setup, Tincture colour) const {
    const Tincture others = colourOf(setup, other(m_team));
    setup.teams[other(m_team)].colour = others == colour ? colourOf(setup, m_team) : others;
    setup.teams[m_team].colour = colour;
    return setup;
}

}  // namespace layon::gui

#include "moc_team_form.cpp"
