#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QVariantMap>
#include <vector>

namespace layon::gui {

// Which screen is showing, and the way back. Home is the file HomeScreen.qml, which is loaded when it is opened.
class Screens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(Id current READ current NOTIFY changed)
    Q_PROPERTY(Id previous READ previous NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    enum Id {
        None,
        Home,
        Setup,
        Field,
        Practice,
        Games,
        Table,
        Herald,
        Review,
        Archive,
        Figures,
        Standings,
        Career,
        Roster,
        Occasion,
        RosterImport,
        SignIn,
        Incidents,
        Draw,
        Tournament,
        Rulebook,
        Settings,
        Refused
    };
    Q_ENUM(Id)

    Id current() const { return m_trail.empty() ? None : m_trail.back().screen; }
    Id previous() const { return m_trail.size() < 2 ? Home : m_trail[m_trail.size() - 2].screen; }
    QString name() const { return nameOf(current()); }

    // As `--screenshot` prints it, and as the page in a browser is told.
    Q_INVOKABLE static QString nameOf(Id screen);

    // `properties` are the screen's initial ones.
    Q_INVOKABLE void open(Id screen, const QVariantMap& properties);

    // Opens a screen whose way back is straight home.
    Q_INVOKABLE void reset(Id screen, const QVariantMap& properties);

    // Opens a screen in place of the one that is showing.
    Q_INVOKABLE void replace(Id screen, const QVariantMap& properties);

    // Sets the properties that the screen now showing will have when it is come back to.
    Q_INVOKABLE void returnWith(const QVariantMap& properties) { m_trail.back().properties = properties; }

    Q_INVOKABLE void back();

    // Asks again for the screen that is showing.
    Q_INVOKABLE void reopen();

signals:
    void changed();
    void requested(const QString& file, const QVariantMap& properties);

private:
    struct Visit {
        Id screen = None;
        QVariantMap properties;
    };

    std::vector<Visit> m_trail;  // The last is showing.
};

}  // namespace layon::gui
