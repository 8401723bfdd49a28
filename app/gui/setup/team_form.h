#pragma once

#include <QStringList>

#include "app/gui/setup/setup_draft.h"

namespace layon::gui {

// One side of the step Teams.
class TeamForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(QString team READ team CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString shownName READ shownName NOTIFY changed)  // Never blank.
    Q_PROPERTY(QString tincture READ tincture NOTIFY changed)
    Q_PROPERTY(QString leader READ leader NOTIFY changed)
    Q_PROPERTY(QString herald READ herald NOTIFY changed)
    Q_PROPERTY(QString bard READ bard NOTIFY changed)
    Q_PROPERTY(int playing READ playing NOTIFY changed)
    Q_PROPERTY(int unnamed READ unnamed NOTIFY changed)
    Q_PROPERTY(QStringList eventTeams READ eventTeams NOTIFY changed)

public:
    TeamForm(SetupDraft& draft, Team team);

    QString team() const;
    QString name() const;
    QString shownName() const;
    QString tincture() const;
    QString leader() const;
    QString herald() const;
    QString bard() const;
    int playing() const;
    int unnamed() const;
    QStringList eventTeams() const;

    Q_INVOKABLE void setName(const QString& name);

    // The other side's colour, or its team, is had by exchange.
    Q_INVOKABLE void chooseTincture(const QString& tincture);
    Q_INVOKABLE void chooseEventTeam(const QString& name);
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
