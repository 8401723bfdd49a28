#pragma once

#include <QVariantMap>

#include "app/gui/faces/row_list.h"
#include "app/gui/shell/controller.h"
#include "core/tournament/plan.h"

namespace layon::gui {

// A tournament in the making. Nothing is stored until the draw is made.
class DrawController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY occasionIdChanged)
    Q_PROPERTY(bool isOfPeople READ isOfPeople NOTIFY changed)
    // Of Choice: the entrants by seed, and then the others who could enter.
    Q_PROPERTY(layon::gui::RowList* candidates MEMBER m_candidateRows CONSTANT)
    Q_PROPERTY(QVariantList formats READ formats NOTIFY changed)      // Of Choice.
    Q_PROPERTY(QVariantList tieBreaks READ tieBreaks NOTIFY changed)  // The same. None for a bracket.
    Q_PROPERTY(bool hasDecider MEMBER m_hasDecider NOTIFY changed)
    Q_PROPERTY(int fields MEMBER m_fields NOTIFY changed)
    Q_PROPERTY(QString game READ game NOTIFY changed)
    Q_PROPERTY(QVariantMap options READ options NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    bool isOfPeople() const { return m_terms.isOfPeople; }
    QVariantList formats() const;
    QVariantList tieBreaks() const;
    QString game() const;
    QVariantMap options() const;
    QString summary() const;

    // People play a table game, so choosing one may change the other.
    Q_INVOKABLE void enterPeople(bool arePeople);
    Q_INVOKABLE void chooseGame(const QString& game);

    Q_INVOKABLE void toggle(int candidate);
    Q_INVOKABLE void seedHigher(int candidate);
    Q_INVOKABLE void seedByLot();
    Q_INVOKABLE bool add(const QString& name);

    Q_INVOKABLE void chooseFormat(int format);
    Q_INVOKABLE void raiseTieBreak(int place);
    Q_INVOKABLE void setOption(const QString& name, const QString& value);

    // Gives its id, or else `problem` says why not.
    Q_INVOKABLE QString draw(const QString& title);

signals:
    void occasionIdChanged();
    void changed();

private:
    void attached() override;
    void loadCandidates();
    void show(const QString& problem = {});

    QString m_occasionId;
    tournament::Terms m_terms;
    int m_fields = 1;
    bool m_hasDecider = false;
    std::vector<tournament::Entrant> m_candidates;
    std::size_t m_entered = 0;  // The first of them.
    QString m_problem;
    RowList* m_candidateRows = new RowList{this};
};

}  // namespace layon::gui
