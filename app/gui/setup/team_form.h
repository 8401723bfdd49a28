#pragma once

#include <QStringList>

#include "app/gui/faces/looks.h"
#include "app/gui/setup/setup_draft.h"

namespace layon::gui {

// One side of the step Teams.
class TeamForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString shownName READ shownName NOTIFY changed)  // Never blank.
    Q_PROPERTY(layon::gui::Livery livery READ livery NOTIFY changed)
    Q_PROPERTY(layon::gui::PieceLook king READ king NOTIFY changed)
    Q_PROPERTY(int playing READ playing NOTIFY changed)
    Q_PROPERTY(int unnamed READ unnamed NOTIFY changed)
    Q_PROPERTY(QStringList occasionTeams READ occasionTeams NOTIFY changed)

public:
    TeamForm(SetupDraft& draft, Team team);

    QString name() const;
    QString shownName() const;
    Livery livery() const { return liveryOf(m_draft.setup(), m_team); }
    PieceLook king() const { return {livery(), Kind::King}; }
    int playing() const;
    int unnamed() const;
    QStringList occasionTeams() const;

    Q_INVOKABLE void setName(const QString& name);

    // The other side's colour, or its team, is had by exchange.
    Q_INVOKABLE void chooseColour(const layon::gui::Livery& livery);
    Q_INVOKABLE void chooseOccasionTeam(const QString& name);
    Q_INVOKABLE void swapSides();

signals:
    void changed();

private:
    const TeamSetup& own() const { return m_draft.setup().teams[m_team]; }
    Setup coloured(Setup setup, Tincture colour) const;

    SetupDraft& m_draft;
    Team m_team;
};

}  // namespace layon::gui
