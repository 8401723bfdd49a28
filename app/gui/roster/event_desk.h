#pragma once

#include "app/gui/shell/row_list.h"
#include "db/occasions.h"

namespace layon::gui {

// One event, with its teams and matches. A change that fails gives false, and `problem` says why.
class EventDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString eventId MEMBER m_eventId NOTIFY eventIdChanged)
    Q_PROPERTY(QString name READ name NOTIFY loaded)
    Q_PROPERTY(QString date READ date NOTIFY loaded)
    Q_PROPERTY(QString place READ place NOTIFY loaded)
    Q_PROPERTY(QString marshal READ marshal NOTIFY loaded)
    Q_PROPERTY(QString summary READ summary NOTIFY loaded)
    Q_PROPERTY(layon::gui::RowList* teams READ teams CONSTANT)
    Q_PROPERTY(layon::gui::RowList* matches READ matches CONSTANT)
    Q_PROPERTY(QStringList colours READ colours CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    explicit EventDesk(QObject* parent = nullptr);

    QString name() const { return QString::fromStdString(m_event.name); }
    QString date() const { return QString::fromStdString(m_event.date); }
    QString place() const { return QString::fromStdString(m_event.place); }
    QString marshal() const { return QString::fromStdString(m_event.marshal); }
    QString summary() const;
    RowList* teams() { return &m_teamRows; }
    RowList* matches() { return &m_matchRows; }
    QStringList colours() const;

    // With no eventId, it makes the event and takes its id.
    Q_INVOKABLE bool save(const QString& name, const QString& date, const QString& place, const QString& marshal);
    Q_INVOKABLE bool remove();
    Q_INVOKABLE bool saveTeam(const QString& formerName, const QString& name, const QString& colour);
    Q_INVOKABLE bool removeTeam(const QString& name);
    Q_INVOKABLE bool putOnField(const QString& matchId);

    Q_INVOKABLE QString today() const;
    Q_INVOKABLE QString dateAfter(const QString& date, int days) const;
    Q_INVOKABLE QString dateInWords(const QString& date) const;
    Q_INVOKABLE QString freeColour() const;
    Q_INVOKABLE QString colourInWords(const QString& colour) const;

signals:
    void eventIdChanged();
    void loaded();
    void problemChanged();

private:
    void load();
    db::Done loadEvent();
    db::Done loadTeams();
    db::Done loadMatches();
    bool settle(const db::Done& done);
    bool report(const QString& problem);

    QString m_eventId;
    QString m_problem;
    Occasion m_event;
    std::vector<db::OccasionTeam> m_teams;
    RowList m_teamRows{{"name", "colour", "summary"}, this};
    RowList m_matchRows{{"matchId", "name", "summary", "finished"}, this};
};

}  // namespace layon::gui
