#include "app/gui/shell/launch.h"

#include <QCoreApplication>
#include <QStringList>

#include "app/gui/shell/app.h"
#include "app/platform/device.h"
#include "app/recorder/import.h"
#include "app/recorder/link.h"
#include "app/recorder/recorder.h"
#include "db/matches.h"

namespace layon::gui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

Launch homeWith(const QString& problem) { return {Screens::Home, {}, problem, true}; }

Launch inPlay(const App& app) { return {static_cast<Screens::Id>(app.screenOfMatch())}; }

Launch openMatch(App& app, const std::string& id) {
    const auto summary = db::summaryOf(app.door().read(), id);
    if (!summary) return homeWith(summary.error().message);
    if (!summary->result.empty()) return {Screens::Review, {{"matchId", QString::fromStdString(id)}}};
    const db::Done opened = app.recorder().open(id);
    return opened ? inPlay(app) : homeWith(opened.error().message);
}

// Of several matches, all are stored and the first is opened.
Launch openFile(App& app, const QString& file) {
    constexpr int mostRemarks = 3;
    std::string firstId;
    QStringList refusals;
    QStringList remarks;
    const ImportListener listener = [&](const Imported& match) {
        if (!match.merged) {
            refusals << QString{"%1:%2: %3"}.arg(file, QString::number(match.line), match.merged.error().message);
            if (match.hasLegalPart)
                refusals << Words::tr("To keep the moves before that one, use Archive, then Import and back up.");
            return true;
        }
        if (firstId.empty()) firstId = match.merged->id;
        if (match.merged->arrival == db::Arrival::KeptBoth) remarks << remarkOn(*match.merged);
        return true;
    };
    QString tournamentId;
    const ImportOptions options{
        .remark = [&](const QString& remark) { remarks << remark; },
        .tookTournament = [&](const std::string& id, const QString&) { tournamentId = QString::fromStdString(id); }};
    const db::Done done = app.door().change(importFile, file, listener, options);
    if (!done) return homeWith(file + ": " + done.error().message);
    if (!refusals.isEmpty()) return homeWith(refusals.mid(0, mostRemarks).join('\n'));
    if (firstId.empty() && tournamentId.isEmpty()) return homeWith(Words::tr("%1 holds no match").arg(file));

    Launch opened = tournamentId.isEmpty() ? openMatch(app, firstId)
                                           : Launch{Screens::Tournament, {{"tournamentId", tournamentId}}};
    if (!opened.failed) opened.notice = remarks.mid(0, mostRemarks).join('\n');
    return opened;
}

// The second is in memory, so it has room when the disk has none.
QStringList spareFolders() {
    QStringList folders{platform::dataFolder()};
    if (const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR"); !runtime.isEmpty())
        folders << runtime + "/layon";
    return folders;
}

// The unfinished match and any spare copy belong to the first window.
Launch openSecondWindow(App& app, const QString& file) {
    Launch opened = file.isEmpty() ? Launch{Screens::Home} : openFile(app, file);
    opened.tell(
        Words::tr("Lay On is already open in another window, on the same archive. A match on the field "
                  "there can be reviewed here, but not played."));
    return opened;
}

Launch openUnfinished(App& app, const Recorder::Recovery& recovery) {
    if (!recovery.lastMatch.empty()) {  // It may not be in the archive yet.
        const db::Done opened = app.recorder().open(recovery.lastMatch);
        return opened ? inPlay(app) : homeWith(opened.error().message);
    }
    const auto unfinished = app.recorder().unfinishedMatch();
    return unfinished ? openMatch(app, *unfinished) : Launch{Screens::Home};
}

Launch launchWith(App& app, const QString& archivePath, const QString& file,
                  const std::function<Launch(const Recorder::Recovery&)>& open) {
    if (!app.openArchive(archivePath)) return {Screens::Refused, {}, app.archiveProblem(), true};
    if (!app.browser()->isPresent) app.recorder().keepSpareCopyIn(spareFolders());
    if (app.isSecondWindow()) return openSecondWindow(app, file);

    const Recorder::Recovery recovery = app.recorder().takeUpSpareCopies();
    Launch opened = open(recovery);
    if (recovery.wasUnsaved)
        opened.tell(Words::tr("The actions that were unsaved when Lay On last closed have been recovered."));
    for (const QString& problem : recovery.problems)
        opened.tell(Words::tr("A spare copy of unsaved actions was not taken up, and is kept. %1").arg(problem));
    return opened;
}

}  // namespace

void Launch::tell(const QString& more) { notice += (notice.isEmpty() ? "" : "\n") + more; }

QVariantMap Launch::windowProperties() const {
    // The screen for a refused archive tells of it by itself.
    return {{"firstScreen", static_cast<int>(screen)},
            {"firstProperties", properties},
            {"notice", screen == Screens::Refused ? "" : notice}};
}

Launch launch(App& app, const QString& archivePath, const QString& file) {
    return launchWith(app, archivePath, file, [&](const Recorder::Recovery& recovery) {
        return file.isEmpty() ? openUnfinished(app, recovery) : openFile(app, file);
    });
}

Launch launchAtLink(App& app, const QString& archivePath, const QString& link) {
    return launchWith(app, archivePath, {}, [&](const Recorder::Recovery& recovery) {
        Launch linked = followLink(app, link);
        if (!linked.failed) return linked;
        Launch usual = openUnfinished(app, recovery);
        usual.tell(linked.notice);
        return usual;
    });
}

Launch followLink(App& app, const QString& link) {
    db::Attempt<Match> match = matchInLink(link);
    if (!match) return homeWith(match.error().message + '.');
    app.setLinkedMatch(std::move(*match));
    return {Screens::Review, {{"fromLink", true}}};
}

}  // namespace layon::gui
