#include "app/gui/review/archive_import.h"

#include <map>

#include "app/gui/shell/app.h"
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
    return match.line == 0 ? word : ArchiveImport::tr("Line %1: %2").arg(QString::number(match.line), word);
}

}  // namespace

void ArchiveImport::start(const QUrl& file) {
    if (m_isBusy) return;
    m_isBusy = true;
    m_run = std::make_shared<Run>();
    showProgress(0);
    const QString path = platform::placeOf(file);
    // A finished match needs no writer, and the file may add to it.
    if (Recorder& recorder = App::instance().recorder(); recorder.isOpen() && recorder.match().prompt() == Prompt::Over)
        recorder.close();
    m_errands.changeArchive([run = m_run, path](db::Archive& archive) { return importInto(archive, path, *run); },
                            [this](const db::Attempt<QStringList>& report) {
                                m_report = report ? *report : QStringList{report.error().message};
                                m_isBusy = false;
                                emit progressed();
                                emit finished();
                            });
    m_errands.watch([this] { showProgress(m_run->percent); });
}

db::Attempt<QStringList> ArchiveImport::importInto(db::Archive& archive, const QString& path, Run& run) {
    std::map<db::Arrival, int> arrivals;
    int refused = 0;
    QStringList remarks;
    const db::Done done = importFile(archive, path, [&](const Imported& match) {
        ++(match.merged ? arrivals[match.merged->arrival] : refused);
        if (const QString word = wordOn(match); !word.isEmpty() && remarks.size() < mostRemarks) remarks.append(word);
        run.percent = qRound(100 * match.done);
        return !run.isStopped;
    });

    QStringList report;
    if (!done) report.append(done.error().message);
    if (run.isStopped) report.append(tr("Stopped before the end of the file."));
    for (const auto& [count, line] : {std::pair{arrivals[db::Arrival::New], tr("New matches: %1")},
                                      std::pair{arrivals[db::Arrival::Extended], tr("Brought up to date: %1")},
                                      std::pair{arrivals[db::Arrival::AlreadyThere], tr("Already here: %1")},
                                      std::pair{arrivals[db::Arrival::KeptBoth], tr("Kept beside another history: %1")},
                                      std::pair{refused, tr("Refused: %1")}})
        if (count > 0) report.append(line.arg(count));
    if (report.isEmpty()) report.append(tr("That file holds no match."));
    report += remarks;
    if (!done) return db::Failed{{done.error().fault, report.join('\n')}};
    return report;
}

void ArchiveImport::showProgress(int percent) {
    m_percent = percent;
    emit progressed();
}

}  // namespace layon::gui

#include "moc_archive_import.cpp"
