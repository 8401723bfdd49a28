#include "app/gui/shell/launch.h"

#include <QCoreApplication>
#include <QStringList>

#include "app/gui/shell/app.h"
#include "app/recorder/import.h"
#include "app/recorder/recorder.h"
#include "db/matches.h"

namespace layon::gui {
namespace {

Launch homeWith(const QString& problem) { return {"home", {}, problem, true}; }

Launch openMatch(App& app, const std::string& id) {
    const auto summary = db::summaryOf(app.archive(), id);
    if (!summary) return homeWith(summary.error().message);
    if (!summary->result.empty()) return {"review", {{"matchId", QString::fromStdString(id)}}};
    const db::Done opened = app.recorder().open(id);
    return opened ? Launch{"field"} : homeWith(opened.error().message);
}

// Of several matches, all are stored and the first is opened.
Launch openFile(App& app, const QString& file) {
    constexpr int mostRemarks = 3;
    std::string firstId;
    QStringList refusals;
    QStringList remarks;
    const db::Done done = importFile(app.archive(), file, [&](const Imported& match) {
        if (!match.merged) {
            refusals << QString{"%1:%2: %3"}.arg(file, QString::number(match.line), match.merged.error().message);
            return true;
        }
        if (firstId.empty()) firstId = match.merged->id;
        if (match.merged->arrival == db::Arrival::KeptBoth) remarks << remarkOn(*match.merged);
        return true;
    });
    if (!done) return homeWith(file + ": " + done.error().message);
    if (!refusals.isEmpty()) return homeWith(refusals.mid(0, mostRemarks).join('\n'));
    if (firstId.empty()) return homeWith(QCoreApplication::translate("Launch", "%1 holds no match").arg(file));

    Launch opened = openMatch(app, firstId);
    if (!opened.failed) opened.notice = remarks.mid(0, mostRemarks).join('\n');
    return opened;
}

}  // namespace

QVariantMap Launch::windowProperties() const {
    // The screen for a refused archive tells of it by itself.
    return {{"firstScreen", screen}, {"firstProperties", properties}, {"notice", screen == "refused" ? "" : notice}};
}

Launch launch(App& app, const QString& archivePath, const QString& file) {
    if (!app.openArchive(archivePath)) return {"refused", {}, app.archiveProblem(), true};
    if (!file.isEmpty()) return openFile(app, file);
    const auto unfinished = app.recorder().unfinishedMatch();
    return unfinished ? openMatch(app, *unfinished) : Launch{"home"};
}

}  // namespace layon::gui
