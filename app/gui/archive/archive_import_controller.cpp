#include "app/gui/archive/archive_import_controller.h"

#include <map>

#include "app/gui/herald/herald.h"
#include "app/platform/files.h"
#include "app/recorder/import.h"
#include "app/recorder/recorder.h"

namespace layon::gui {
namespace {

constexpr qsizetype mostRemarks = 100;

// Empty if it was simply stored, or already there.
QString wordOn(const Imported& match) {
    const bool needsWord = !match.merged || match.merged->arrival == db::Arrival::KeptBoth || match.merged->binned;
    if (!needsWord) return {};
    const QString word = match.merged ? remarkOn(*match.merged) : match.merged.error().message;
    return match.line == 0 ? word : ArchiveImportController::tr("Line %1: %2").arg(QString::number(match.line), word);
}

struct ImportReport {
    QStringList lines;
    bool hasLegalPart = false;
    bool hasRemarks = false;
    std::string tournamentId;

    auto fields() { return std::tie(lines, hasLegalPart, hasRemarks, tournamentId); }
};

db::Attempt<ImportReport> importInto(const jobs::Workplace& place, const QString& path, bool keepsLegalMoves) {
    std::map<db::Arrival, int> arrivals;
    int refused = 0;
    QStringList remarks;
    bool hasLegalPart = false;
    const auto remark = [&](const QString& word) {
        if (!word.isEmpty() && remarks.size() < mostRemarks) remarks.append(word);
    };
    const auto listener = [&](const Imported& match) {
        ++(match.merged ? arrivals[match.merged->arrival] : refused);
        remark(wordOn(match));
        hasLegalPart = hasLegalPart || match.hasLegalPart;
        place.progress(match.done);
        return !place.isStopped();
    };
    QStringList report;
    std::string tournamentId;
    const auto tookTournament = [&](const std::string& id, const QString& news) {
        tournamentId = id;
        report.append(news);
    };
    const db::Done done = importFile(*place.archive, path, listener, {keepsLegalMoves, remark, tookTournament});

    if (!done) report.append(done.error().message);
    if (place.isStopped()) report.append(ArchiveImportController::tr("Stopped before the end of the file."));
    for (const auto& [count, line] :
         {std::pair{arrivals[db::Arrival::New], ArchiveImportController::tr("New matches: %1")},
          std::pair{arrivals[db::Arrival::Extended], ArchiveImportController::tr("Brought up to date: %1")},
          std::pair{arrivals[db::Arrival::AlreadyThere], ArchiveImportController::tr("Already here: %1")},
          std::pair{arrivals[db::Arrival::KeptBoth], ArchiveImportController::tr("Kept beside another history: %1")},
          std::pair{refused, ArchiveImportController::tr("Refused: %1")}})
        if (count > 0) report.append(line.arg(count));
    if (report.isEmpty()) report.append(ArchiveImportController::tr("That file holds no match."));
    report += remarks;
    if (!done) return db::Failed{{done.error().fault, report.join('\n')}};
    if (arrivals[db::Arrival::KeptBoth] > 0)
        report.append(ArchiveImportController::tr("The archive's list marks the copies. Say there which one counts."));
    return ImportReport{report, hasLegalPart, !remarks.isEmpty(), tournamentId};
}

}  // namespace

void ArchiveImportController::start(const QUrl& file) {
    if (m_isBusy) return;
    m_path = platform::placeOf(file);
    read(false);
}

void ArchiveImportController::read(bool keepsLegalMoves) {
    if (m_isBusy) return;
    m_isBusy = true;
    showProgress(0);
    // A finished match needs no writer, and the file may add to it.
    if (app().match() && app().match()->prompt() == Prompt::Over) recorder().close();
    m_job.onProgress = [this](int percent) { showProgress(percent); };
    m_job.run<importInto>(jobs::Access::Changes, {m_path, keepsLegalMoves},
                          [this](const db::Attempt<ImportReport>& report) {
                              m_report = report ? report->lines : QStringList{report.error().message};
                              m_hasLegalPart = report && report->hasLegalPart;
                              m_needsCare = !report || report->hasRemarks;
                              m_tournamentId = QString::fromStdString(report ? report->tournamentId : "");
                              if (!m_tournamentId.isEmpty())
                                  Herald::of(app()).tournament().follow(report->tournamentId);
                              m_isBusy = false;
                              emit progressed();
                              emit finished();
                          });
}

void ArchiveImportController::showProgress(int percent) {
    m_percent = percent;
    emit progressed();
}

}  // namespace layon::gui

#include "moc_archive_import_controller.cpp"
