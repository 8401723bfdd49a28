#pragma once

#include <QVariantList>

#include "app/gui/shell/controller.h"
#include "db/failure.h"

namespace layon {
class Match;
}

namespace layon::gui {

// The home screen: the unfinished match, or else the latest one.
class HomeController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId MEMBER m_matchId CONSTANT)  // Empty in a new archive.
    Q_PROPERTY(bool unfinished MEMBER m_unfinished CONSTANT)
    Q_PROPERTY(QString heading MEMBER m_heading CONSTANT)
    Q_PROPERTY(QString particulars MEMBER m_particulars CONSTANT)
    Q_PROPERTY(QString standing MEMBER m_standing CONSTANT)
    Q_PROPERTY(QVariantList spots MEMBER m_spots CONSTANT)
    Q_PROPERTY(QString tournamentId MEMBER m_tournamentId CONSTANT)  // Empty unless one is being run.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    // It ends in fieldReady(), or else `problem` says why not.
    Q_INVOKABLE void continueMatch();

    Q_INVOKABLE bool isBackupDue() const;

signals:
    void problemChanged();
    void fieldReady();

private:
    void attached() override;
    void show(const Match& match);
    void complain(const QString& problem);

    QString m_matchId;
    bool m_unfinished = false;
    QString m_heading;
    QString m_particulars;
    QString m_standing;
    QVariantList m_spots;
    QString m_tournamentId;
    QString m_problem;
};

}  // namespace layon::gui
