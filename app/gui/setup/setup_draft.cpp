#include "app/gui/setup/setup_draft.h"

#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"

namespace layon::gui {

SetupDraft::SetupDraft(Controller& owner) : QObject{&owner}, m_owner{owner} { adopt({}); }

bool SetupDraft::begin(Setup setup) {
    if (!adopt(std::move(setup))) return false;
    m_changes.clear();
    emit changed();
    return true;
}

bool SetupDraft::change(Setup setup, const QString& what) {
    if (setup == m_setup) return true;
    Change made{m_setup, what};
    if (!adopt(std::move(setup))) return false;
    if (what != lastChange()) m_changes.push_back(std::move(made));
    emit changed();
    return true;
}

QString SetupDraft::lastChange() const { return m_changes.empty() ? QString{} : m_changes.back().what; }

void SetupDraft::undo() {
    if (m_changes.empty()) return;
    adopt(std::move(m_changes.back().before));
    m_changes.pop_back();
    emit changed();
}

void SetupDraft::complain(const QString& problem, const QString& rule) {
    m_problem = problem;
    m_problemRule = rule;
    emit problemChanged();
}

void SetupDraft::complain(const Refusal& refusal) { complain(said(refusal.why), qstring(refusal.rule)); }

bool SetupDraft::adopt(Setup setup) {
    const auto match = startMatch(setup);
    if (!match) {
        complain(match.error());
        return false;
    }
    m_game = &match->game();
    m_board = startingPosition(*m_game, setup)->board;
    m_setup = std::move(setup);
    dismissProblem();
    return true;
}

}  // namespace layon::gui

#include "moc_setup_draft.cpp"
