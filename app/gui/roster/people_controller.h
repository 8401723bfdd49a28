#pragma once

#include <QVariantMap>
#include <map>

#include "app/gui/faces/row_list.h"
#include "app/gui/roster/roster_row.h"
#include "app/gui/shell/controller.h"
#include "core/lineup/readiness.h"
#include "db/occasions.h"

namespace layon::gui {

// People by name, narrowed by a search that is blind to case and accents. With no occasion, the roster is everyone.
// The first row of each section has a heading.
class PeopleController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY sourceChanged)
    Q_PROPERTY(Scope scope MEMBER m_scope NOTIFY sourceChanged)
    Q_PROPERTY(bool toFight MEMBER m_toFight NOTIFY sourceChanged)  // Those who are not ready are set apart.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY searchChanged)
    Q_PROPERTY(QString team MEMBER m_team NOTIFY orderChanged)
    Q_PROPERTY(QVariantMap placed MEMBER m_placed NOTIFY orderChanged)
    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    enum Scope {
        Nobody,
        Roster,
        Others,       // Those who are not on the roster.
        RosterFirst,  // The roster; and the others too, in a search or while the roster is empty.
    };
    Q_ENUM(Scope)

    RowList* rows() { return &m_rows; }

    // Whatever the search.
    int total() const { return static_cast<int>(m_people.size()); }

    // Puts someone on the roster, unless they are there. Gives their id, or nothing if that failed.
    Q_INVOKABLE QString signIn(const QString& name, const QString& pronunciation, const QString& pronouns,
                               const QString& team);
    // The archive's spelling of a name.
    Q_INVOKABLE QString knownName(const QString& name) const;

signals:
    void sourceChanged();
    void searchChanged();
    void orderChanged();
    void changed();

private:
    enum class Section : std::uint8_t { OwnTeam, Free, Earlier, NotReady, Placed };

    struct Listed {
        Member member;
        bool isOnRoster = false;
        std::string key;  // Of name, title, group and team: to sort and search by.
    };

    void componentComplete() override;
    void load();
    db::Done loadRoster();
    db::Done loadOthers();
    void list(const Member& member, bool isOnRoster);
    void arrange();
    QString headingOf(Section section, std::size_t size) const;
    QString summaryOf(const Member& member) const;

    QString m_occasionId;
    Scope m_scope = Roster;
    bool m_toFight = false;
    QString m_search;
    QString m_team;
    QVariantMap m_placed;
    QString m_problem;
    std::vector<Listed> m_people;
    Hindrances m_hindrances;
    std::map<std::string, Livery> m_liveries;  // By team.
    RowList m_rows{this};
};

}  // namespace layon::gui
