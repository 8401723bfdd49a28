#pragma once

#include "app/gui/faces/programme_face.h"
#include "app/gui/shell/controller.h"
#include "db/tournaments.h"

namespace layon::gui {

// The organiser's screen, and what can be done about the one pairing or entrant that has been tapped.
class TournamentController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString tournamentId MEMBER m_id NOTIFY idChanged)
    Q_PROPERTY(layon::gui::ProgrammeFace* programme MEMBER m_programme CONSTANT)
    Q_PROPERTY(QString occasionId READ occasionId NOTIFY changed)
    Q_PROPERTY(int fieldCount READ fieldCount NOTIFY changed)
    Q_PROPERTY(int ownField READ ownField NOTIFY changed)  // 0 on the organiser's tablet.
    Q_PROPERTY(QString undoLabel MEMBER m_undoLabel NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

    Q_PROPERTY(
        layon::gui::ListingRow tapped MEMBER m_tapped NOTIFY changed)  // An entrant's pairing is its next, or -1.
    Q_PROPERTY(bool canTakeUp MEMBER m_canTakeUp NOTIFY changed)
    Q_PROPERTY(bool canPrepare MEMBER m_canPrepare NOTIFY changed)
    Q_PROPERTY(QVariantList offers READ offers NOTIFY changed)  // Of Choice.

    // A ruling that waits to be confirmed, and what it would replace or unsettle.
    Q_PROPERTY(QString proposal MEMBER m_proposal NOTIFY changed)
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)

public:
    QString occasionId() const;
    int fieldCount() const { return m_stored.tournament.plan.terms.fields; }
    int ownField() const { return m_stored.ownField; }
    QVariantList offers() const;

    Q_INVOKABLE void tapPairing(int pairing);
    Q_INVOKABLE void tapEntrant(int entrant);

    // Starts it, goes on with it, or reviews it.
    Q_INVOKABLE void takeUp(int pairing);

    // Each ends in ruled(), or in warned() and then perhaps confirm().
    Q_INVOKABLE void accept(int offer);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void confirm();

    Q_INVOKABLE bool remove();

signals:
    void idChanged();
    void changed();
    void warned();
    void ruled();
    void setupWanted(int pairing);
    void fieldReady();
    void reviewWanted(const QString& matchId);

private:
    void attached() override;
    void load();
    tournament::Teller teller() const;
    void propose(const Result<tournament::Ruling>& ruling);
    bool settle(const db::Done& done);

    QString m_id;
    db::StoredTournament m_stored;
    tournament::State m_state;
    ProgrammeFace* m_programme = new ProgrammeFace{this};
    QString m_undoLabel;
    QString m_problem;

    ListingRow m_tapped;
    bool m_canTakeUp = false;
    bool m_canPrepare = false;
    std::vector<tournament::Ruling> m_offers;
    tournament::Ruling m_proposed;
    QString m_proposal;
    QString m_warning;
};

}  // namespace layon::gui
