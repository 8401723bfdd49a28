#pragma once

#include <QDateTime>
#include <QTimer>

#include "app/gui/setup/lineup_form.h"
#include "app/gui/setup/match_form.h"
#include "app/gui/setup/position_form.h"
#include "app/gui/setup/team_form.h"
#include "app/gui/shell/controller.h"

namespace layon::gui {

// The set-up screen: a draft, the forms that change it, and the start of the match.
class SetupController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::SetupDraft* draft MEMBER m_draft CONSTANT)
    Q_PROPERTY(layon::gui::MatchForm* match MEMBER m_match CONSTANT)
    Q_PROPERTY(layon::gui::TeamForm* white MEMBER m_white CONSTANT)
    Q_PROPERTY(layon::gui::TeamForm* black MEMBER m_black CONSTANT)
    Q_PROPERTY(layon::gui::LineupForm* lineup MEMBER m_lineup CONSTANT)
    Q_PROPERTY(layon::gui::PositionForm* position MEMBER m_position CONSTANT)
    Q_PROPERTY(QString finishBy READ finishBy NOTIFY finishChanged)  // Empty for no limit.
    Q_PROPERTY(bool mayStartUnsaved MEMBER m_mayStartUnsaved NOTIFY startFailed)

public:
    ~SetupController() override;

    // A rematch, or else whatever was left half made, or else a fresh set-up; at the occasion, if one is given.
    Q_INVOKABLE void open(const QString& rematchOf, const QString& occasionId);
    // A tournament's pairing: to start it, or only to prepare its line-ups.
    Q_INVOKABLE void openPairing(const QString& tournamentId, int pairing, bool isToStart);
    Q_INVOKABLE void startAfresh();

    QString finishBy() const;
    Q_INVOKABLE void moveFinish(bool later);

    // A line for each person in the line-up who is not ready.
    Q_INVOKABLE QString unready() const;
    Q_INVOKABLE void takeUnreadyOff();

    // Each ends in started() or startFailed(), but the first in warned() if anyone is not ready.
    Q_INVOKABLE void start();
    Q_INVOKABLE void startAnyway() { begin(false); }
    Q_INVOKABLE void startUnsaved() { begin(true); }

signals:
    void finishChanged();
    void warned();
    void started();
    void startFailed();

private:
    void attached() override;
    void begin(bool evenUnsaved);
    QDateTime now() const;
    Setup freshSetup() const;
    std::optional<Setup> resumedDraft() const;
    void keep();
    void noteStart();
    void noteOverrules();

    SetupDraft* m_draft = new SetupDraft{*this};
    MatchForm* m_match = new MatchForm{*m_draft};
    TeamForm* m_white = new TeamForm{*m_draft, Team::White};
    TeamForm* m_black = new TeamForm{*m_draft, Team::Black};
    LineupForm* m_lineup = new LineupForm{*m_draft};
    PositionForm* m_position = new PositionForm{*m_draft};
    QTimer m_keepSoon;
    QDateTime m_finish;
    bool m_mayStartUnsaved = false;
};

}  // namespace layon::gui
