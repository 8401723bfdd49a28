#pragma once

#include "app/gui/faces/row_list.h"
#include "app/gui/roster/roster_row.h"
#include "app/gui/shell/controller.h"
#include "db/occasions.h"

namespace layon::gui {

// One occasion, with its teams and matches. A change that fails gives false, and `problem` says why.
class OccasionController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY occasionIdChanged)
    Q_PROPERTY(QString name READ name NOTIFY loaded)
    Q_PROPERTY(QString date READ date NOTIFY loaded)
    Q_PROPERTY(QString place READ place NOTIFY loaded)
    Q_PROPERTY(QString marshal READ marshal NOTIFY loaded)
    Q_PROPERTY(QString summary READ summary NOTIFY loaded)
    Q_PROPERTY(layon::gui::RowList* teams READ teams CONSTANT)
    Q_PROPERTY(layon::gui::RowList* matches READ matches CONSTANT)  // After its tournaments.
    Q_PROPERTY(int matchCount MEMBER m_matchCount NOTIFY loaded)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    // The team whose name was refused for another.
    Q_PROPERTY(QString namesake MEMBER m_namesake NOTIFY problemChanged)

public:
    QString name() const { return QString::fromStdString(m_occasion.name); }
    QString date() const { return QString::fromStdString(m_occasion.date); }
    QString place() const { return QString::fromStdString(m_occasion.place); }
    QString marshal() const { return QString::fromStdString(m_occasion.marshal); }
    QString summary() const;
    RowList* teams() { return &m_teamRows; }
    RowList* matches() { return &m_matchRows; }

    // With no occasionId, it makes the occasion and takes its id.
    Q_INVOKABLE bool save(const QString& name, const QString& date, const QString& place, const QString& marshal);
    Q_INVOKABLE bool remove();
    Q_INVOKABLE bool saveTeam(const QString& formerName, const QString& name, const layon::gui::Livery& livery);
    Q_INVOKABLE bool joinNamesake(const QString& name);
    Q_INVOKABLE bool removeTeam(const QString& name);
    Q_INVOKABLE bool putOnField(const QString& matchId);

    Q_INVOKABLE QString today() const;
    Q_INVOKABLE QString dateAfter(const QString& date, int days) const;
    Q_INVOKABLE QString dateInWords(const QString& date) const;
    Q_INVOKABLE layon::gui::Livery freeColour() const;

signals:
    void occasionIdChanged();
    void loaded();
    void problemChanged();

private:
    void attached() override;
    void load();
    db::Done loadOccasion();
    db::Done loadTeams();
    db::Done loadMatches();
    bool settle(const db::Done& done);
    bool report(const QString& problem, const QString& namesake = {});

    QString m_occasionId;
    QString m_problem;
    QString m_namesake;
    Occasion m_occasion;
    std::vector<db::OccasionTeam> m_teams;
    int m_matchCount = 0;
    RowList m_teamRows{this};
    RowList m_matchRows{this};
};

}  // namespace layon::gui
