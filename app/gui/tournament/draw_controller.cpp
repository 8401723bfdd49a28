#include "app/gui/tournament/draw_controller.h"

#include <QRandomGenerator>
#include <algorithm>

#include "app/gui/faces/looks.h"
#include "app/gui/roster/roster_words.h"
#include "app/gui/setup/setup_memory.h"
#include "app/gui/shell/said.h"
#include "app/roster/team_colours.h"
#include "core/catalog/catalog.h"
#include "core/catalog/words.h"
#include "core/match/free_text.h"
#include "core/text/text.h"
#include "core/tournament/draw.h"
#include "db/tournaments.h"

namespace layon::gui {
namespace {

bool isFoughtByTeams(const std::string& game) { return (*gameNamed(game))->has.combats; }

QString meaningOf(tournament::Format format) {
    switch (format) {
    case tournament::Format::RoundRobin: break;
    case tournament::Format::DoubleRoundRobin: return DrawController::tr("Everyone meets everyone, with each side.");
    case tournament::Format::Knockout: return DrawController::tr("Out after one loss.");
    case tournament::Format::DoubleElimination: return DrawController::tr("Out after two losses.");
    }
    return DrawController::tr("Everyone meets everyone once.");
}

}  // namespace

void DrawController::attached() {
    m_terms.options = houseSetup(door(), m_terms.game).options;
    connect(this, &DrawController::occasionIdChanged, this, &DrawController::loadCandidates);
}

// Every team is entered unless it is taken out, and a person only when tapped.
void DrawController::loadCandidates() {
    m_candidates.clear();
    const std::string id = m_occasionId.toStdString();
    if (m_terms.isOfPeople) {
        for (const Member& member : db::rosterOf(archive(), id).value_or(std::vector<Member>{}))
            m_candidates.push_back({member.person.name, member.person.id});
        std::ranges::sort(m_candidates, {}, [](const tournament::Entrant& each) { return searchKey(each.name); });
    } else {
        for (const db::OccasionTeam& team : db::teamsOf(archive(), id).value_or(std::vector<db::OccasionTeam>{}))
            m_candidates.push_back({team.name, team.id});
    }
    m_entered = m_terms.isOfPeople ? 0 : m_candidates.size();
    show();
}

QVariantList DrawController::formats() const {
    QVariantList choices;
    for (const tournament::Format format : everyValueOf<tournament::Format>())
        choices << choiceOf(format, said(inWords(format)), meaningOf(format), format == m_terms.format);
    return choices;
}

QVariantList DrawController::tieBreaks() const {
    QVariantList choices;
    if (isLeague(m_terms.format) && isFoughtByTeams(m_terms.game))
        for (const tournament::TieBreak tieBreak : m_terms.tieBreaks)
            choices << choiceOf(tieBreak, said(inWords(tieBreak)));
    else if (isLeague(m_terms.format))
        choices << choiceOf(tournament::TieBreak::HeadToHead, said(inWords(tournament::TieBreak::HeadToHead)));
    return choices;
}

QString DrawController::game() const { return qstring(m_terms.game); }

QVariantMap DrawController::options() const {
    QVariantMap values;
    for (const auto& [name, value] : m_terms.options) values[qstring(name)] = qstring(value);
    return values;
}

QString DrawController::summary() const {
    if (m_entered < 2 || m_entered > tournament::mostEntrants)
        return tr("Entrants: %1. It takes from 2 to 64.").arg(m_entered);
    const std::size_t matches = drawOf(m_terms, m_entered).size();
    const bool mayNeedOneFewer = m_terms.format == tournament::Format::DoubleElimination;
    return RosterWords::joined(
        {tr("Entrants: %1").arg(m_entered), said(inWords(m_terms.format)),
         mayNeedOneFewer ? tr("Matches: %1 or %2").arg(matches - 1).arg(matches) : tr("Matches: %1").arg(matches),
         qstring(gameTitle(m_terms.game, qtTranslate()))});
}

void DrawController::enterPeople(bool arePeople) {
    if (std::exchange(m_terms.isOfPeople, arePeople) == arePeople) return;
    if (arePeople && isFoughtByTeams(m_terms.game))
        chooseGame(
            qstring(std::ranges::find(games(), false, [](const GameInfo& game) { return game.has.combats; })->name));
    loadCandidates();
}

void DrawController::chooseGame(const QString& game) {
    m_terms.game = game.toStdString();
    m_terms.options = houseSetup(door(), m_terms.game).options;
    if (isFoughtByTeams(m_terms.game)) enterPeople(false);
    show();
}

void DrawController::toggle(int candidate) {
    const auto tapped = m_candidates.begin() + candidate;
    const auto firstOut = m_candidates.begin() + static_cast<std::ptrdiff_t>(m_entered);
    if (tapped < firstOut) {
        std::rotate(tapped, tapped + 1, firstOut);
        --m_entered;
    } else {
        std::rotate(firstOut, tapped, tapped + 1);
        ++m_entered;
    }
    show();
}

void DrawController::seedHigher(int candidate) {
    if (candidate > 0) std::iter_swap(m_candidates.begin() + candidate, m_candidates.begin() + candidate - 1);
    show();
}

void DrawController::seedByLot() {
    std::shuffle(m_candidates.begin(), m_candidates.begin() + static_cast<std::ptrdiff_t>(m_entered),
                 *QRandomGenerator::global());
    show();
}

bool DrawController::add(const QString& name) {
    const std::string typed = tidied(name);
    if (const Checked named = checkName(typed); !named) {
        show(said(named.error().why));
        return false;
    }
    const auto known = std::ranges::find(m_candidates, nameKey(typed),
                                         [](const tournament::Entrant& each) { return nameKey(each.name); });
    const auto index = static_cast<std::size_t>(known - m_candidates.begin());
    if (index == m_candidates.size()) m_candidates.push_back({typed});
    if (index >= m_entered) toggle(static_cast<int>(index));
    return true;
}

void DrawController::chooseFormat(int format) {
    m_terms.format = static_cast<tournament::Format>(format);
    show();
}

void DrawController::raiseTieBreak(int place) {
    if (place > 0) std::iter_swap(m_terms.tieBreaks.begin() + place, m_terms.tieBreaks.begin() + place - 1);
    show();
}

void DrawController::setOption(const QString& name, const QString& value) {
    m_terms.options[name.toStdString()] = value.toStdString();
    show();
}

QString DrawController::draw(const QString& title) {
    tournament::Plan plan{.title = tidied(title), .terms = m_terms, .entrants = m_candidates};
    plan.entrants.resize(m_entered);
    plan.terms.fields = m_fields;
    if (m_hasDecider) plan.terms.tieBreaks.push_back(tournament::TieBreak::DecidingMatch);
    const auto id = db::occasionWithId(archive(), m_occasionId.toStdString()).and_then([&](const Occasion& occasion) {
        return door().change(db::drawTournament, occasion, plan);
    });
    if (id)
        std::ignore =
            door().change(roster::colourTeams, m_occasionId.toStdString());  // Set-up has colours for those without.
    show(id ? QString{} : RosterWords::of(id.error()));
    return qstring(id.value_or(""));
}

void DrawController::show(const QString& problem) {
    std::vector<Choice> rows;
    for (const tournament::Entrant& each : m_candidates) {
        const bool isIn = rows.size() < m_entered;
        rows.push_back({static_cast<int>(rows.size()), qstring(each.name), qstring(each.name),
                        isIn ? tr("Seed %1").arg(rows.size() + 1) : tr("Not entered"), isIn});
    }
    m_candidateRows->show(std::move(rows));
    m_problem = problem;
    emit changed();
}

}  // namespace layon::gui

#include "moc_draw_controller.cpp"
