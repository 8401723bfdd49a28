#pragma once

#include <QStringList>
#include <QUrl>

#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// Takes in a file of records or games, or merges another archive, away from the screen.
class ArchiveImportController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isBusy MEMBER m_isBusy NOTIFY progressed)
    Q_PROPERTY(int percent MEMBER m_percent NOTIFY progressed)

    // What became of the file: a summary, then a line for each match that needs a word.
    Q_PROPERTY(QStringList report MEMBER m_report NOTIFY finished)

    // A game was refused for one of its moves.
    Q_PROPERTY(bool hasLegalPart MEMBER m_hasLegalPart NOTIFY finished)

    // The tournament that the file was of, if any, and whether anything in the report is amiss.
    Q_PROPERTY(QString tournamentId MEMBER m_tournamentId NOTIFY finished)
    Q_PROPERTY(bool needsCare MEMBER m_needsCare NOTIFY finished)

public:
    ~ArchiveImportController() override { stop(); }

    Q_INVOKABLE void start(const QUrl& file);

    // Reads the same file again, and keeps each such game as far as it can be played.
    Q_INVOKABLE void keepLegalMoves() { read(true); }

    // What has been stored by then stays. In a browser that is nothing, since a job's changes are taken whole.
    Q_INVOKABLE void stop() { m_job.stop(); }

signals:
    void progressed();
    void finished();

private:
    void read(bool keepsLegalMoves);
    void showProgress(int percent);

    QString m_path;
    bool m_hasLegalPart = false;
    QString m_tournamentId;
    bool m_needsCare = false;
    bool m_isBusy = false;
    int m_percent = 0;
    QStringList m_report;
    JobSlot m_job{*this};
};

}  // namespace layon::gui
