#pragma once

#include <QTimer>
#include <QUrl>

#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"
#include "app/reports/request.h"

namespace layon::gui {

// Saves reports, records and backups in a folder that it remembers. It never replaces a file that is there.
class ExportController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId MEMBER m_matchId NOTIFY choiceChanged)
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY choiceChanged)  // In place of the match.
    Q_PROPERTY(QString tournamentId MEMBER m_tournamentId NOTIFY choiceChanged)
    Q_PROPERTY(int step MEMBER m_step NOTIFY choiceChanged)  // Of the Position.
    Q_PROPERTY(bool isPrivate MEMBER m_isPrivate NOTIFY choiceChanged)
    Q_PROPERTY(Paper paper MEMBER m_paper NOTIFY choiceChanged)
    Q_PROPERTY(bool hasPgn READ hasPgn NOTIFY choiceChanged)
    Q_PROPERTY(QString folder READ folder NOTIFY folderChanged)

    Q_PROPERTY(bool isBusy MEMBER m_isBusy NOTIFY progressed)
    Q_PROPERTY(int percent MEMBER m_percent NOTIFY progressed)
    Q_PROPERTY(QString savedName MEMBER m_savedName NOTIFY progressed)
    Q_PROPERTY(QUrl savedFile MEMBER m_savedFile NOTIFY progressed)
    Q_PROPERTY(
        bool isReadable READ isReadable NOTIFY progressed)  // What was saved, by a program that most people have.
    Q_PROPERTY(bool hasCopiedLink MEMBER m_hasCopiedLink NOTIFY progressed)
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY progressed)  // On what was saved.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY progressed)

public:
    enum Paper {
        A4 = static_cast<int>(reports::Paper::A4),
        Letter = static_cast<int>(reports::Paper::Letter),
    };
    Q_ENUM(Paper)

    enum Report {
        Pdf,
        Html,
        Fighters,
        Combats,
        Lineup,
        Badges,
        Scoresheet,
        Briefing,
        Markers,
        Marshal,
        Draw,
        Heralds,
        Story,
        StoryPage,
        Replay,
        ResultPicture,
        Position
    };
    Q_ENUM(Report)

    bool isReadable() const;
    QString folder() const;
    Q_INVOKABLE void chooseFolder(const QUrl& folder);

    Q_INVOKABLE void saveReport(Report report);
    Q_INVOKABLE void saveRecord();
    Q_INVOKABLE void saveHandOver(int field);  // With 0, the results.
    bool hasPgn() const;
    Q_INVOKABLE void savePgn();
    Q_INVOKABLE void backUp();

    // In a browser, whose address the link is made from.
    Q_INVOKABLE void shareLink();

signals:
    void choiceChanged();
    void folderChanged();
    void progressed();
    void backedUp();

private:
    void attached() override;
    reports::Request request() const;

    // The work is given the folder and a request, and gives the path that it wrote.
    template <auto work>
    void run(const reports::Request& request);
    void showProgress(int percent);
    void forgetNews();
    bool begin();
    void finish(const db::Attempt<QString>& path);

    QString m_matchId;
    QString m_occasionId;
    QString m_tournamentId;
    int m_step = -1;
    bool m_isPrivate = false;
    Paper m_paper = A4;
    QString m_folder;
    bool m_isBusy = false;
    int m_percent = 0;
    QString m_savedName;
    QUrl m_savedFile;
    bool m_hasCopiedLink = false;
    QString m_remark;
    QString m_problem;
    QTimer m_backupWatch;
    JobSlot m_job{*this};
};

}  // namespace layon::gui
