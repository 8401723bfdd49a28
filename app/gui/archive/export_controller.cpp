#include "app/gui/archive/export_controller.h"

#include <QDateTime>
#include <QFileInfo>
#include <algorithm>

#include "app/gui/archive/backup_reminder.h"
#include "app/gui/shell/said.h"
#include "app/platform/device.h"
#include "app/platform/files.h"
#include "app/platform/time_source.h"
#include "app/recorder/link.h"
#include "app/recorder/recorder.h"
#include "app/reports/files.h"
#include "core/review/headline.h"
#include "db/matches.h"
#include "db/upkeep.h"

namespace layon::gui {
namespace {

constexpr auto folderSetting = "export-folder";

db::Attempt<QString> save(const db::Archive& archive, const QString& folder, const db::Attempt<reports::File>& file) {
    if (!file) return db::failureOf(file);
    db::Attempt<QString> saved = reports::saveIn(
        folder, file->name, [&](const QString& path) { return reports::saveWhole(archive, path, file->bytes); });
    if (!saved || file->unreadable.empty()) return saved;
    QString lacks = ExportController::tr("%1 was saved without these matches:").arg(platform::urlOf(*saved).fileName());
    for (const std::string& why : file->unreadable) lacks += ' ' + qstring(why);
    return db::Failed{{db::Fault::UnreadableMatch, lacks}};
}

// The record of one match of a backlog has all of them, so that one export saves everything.
std::optional<reports::File> unsavedRecord(const Recorder& recorder, const reports::Request& request) {
    const Match* match = recorder.inHand(request.matchId);
    if (!recorder.backlog().isOpen() || !match || !request.occasionId.empty()) return std::nullopt;
    return reports::recordOf(review::titleOf(match->setup(), qtTranslate()), recorder.backlog().matches(),
                             request.audience);
}

db::Attempt<QString> writeReport(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makeReport(*place.archive, request, place.progress));
}

db::Attempt<QString> writeRecord(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makeRecord(*place.archive, request));
}

using HandedOver = std::tuple<QString, std::size_t>;  // Its path, and how many people it leaves out.

db::Attempt<HandedOver> writeHandOverFile(const jobs::Workplace& place, const QString& folder,
                                          const reports::Request& request) {
    const auto made = reports::makeHandOver(*place.archive, request);
    if (!made) return db::failureOf(made);
    return save(*place.archive, folder, made->first).map([&](const QString& path) {
        return HandedOver{path, made->second};
    });
}

db::Attempt<QString> writePgn(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makePgn(*place.archive, request));
}

db::Attempt<QString> writeBackup(const jobs::Workplace& place, const QString& folder, const QString& name) {
    return reports::saveIn(folder, name, [&](const QString& path) { return db::backUp(*place.archive, path); });
}

}  // namespace

void ExportController::attached() {
    m_paper = static_cast<Paper>(reports::localPaper());
    m_folder = qstring(door().setting(folderSetting));
    if (m_folder.isEmpty()) m_folder = platform::documentsFolder();
    m_job.onProgress = [this](int percent) { showProgress(percent); };
    m_backupWatch.callOnTimeout(
        [this] { showProgress(static_cast<int>(100 * db::shareBackedUp(app().archivePath(), m_folder))); });
    connect(app().browser(), &Browser::linkCopied, this, [this](bool isCopied) {
        m_hasCopiedLink = isCopied;
        if (!isCopied) m_problem = tr("The browser would neither share the link nor copy it. Send the record instead.");
        emit progressed();
    });
}

template <auto work>
void ExportController::run(const reports::Request& request) {
    if (begin()) m_job.run<work>(jobs::Access::Reads, {m_folder, request}, [this](const auto& path) { finish(path); });
}

bool ExportController::isReadable() const {
    return QStringList{"pdf", "html", "csv", "png"}.contains(QFileInfo{m_savedName}.suffix());
}

QString ExportController::folder() const { return platform::placeInWords(m_folder); }

void ExportController::chooseFolder(const QUrl& folder) {
    m_folder = platform::placeOf(folder);
    platform::keepAccessTo(folder);
    door().keep(folderSetting, m_folder.toStdString());
    emit folderChanged();
}

reports::Request ExportController::request() const {
    return {.matchId = m_matchId.toStdString(),
            .occasionId = m_occasionId.toStdString(),
            .paper = static_cast<reports::Paper>(m_paper),
            .audience = m_isPrivate ? record::Audience::Marshal : record::Audience::Public,
            .tournamentId = m_tournamentId.toStdString()};
}

void ExportController::saveReport(Report report) {
    reports::Request wanted = request();
    switch (report) {
    case Pdf: break;
    case Html: wanted.format = reports::Format::Html; break;
    case Fighters:
    case Combats:
        wanted.format = reports::Format::Csv;
        wanted.table = report == Fighters ? reports::CsvTable::Fighters : reports::CsvTable::Combats;
        break;
    case Lineup: wanted.sheet = reports::Sheet::Lineup; break;
    case Badges: wanted.sheet = reports::Sheet::Badges; break;
    case Scoresheet: wanted.sheet = reports::Sheet::Scoresheet; break;
    case Briefing: wanted.sheet = reports::Sheet::Briefing; break;
    case Markers: wanted.sheet = reports::Sheet::Markers; break;
    case Draw: wanted.sheet = reports::Sheet::Draw; break;
    case Heralds: wanted.sheet = reports::Sheet::Herald; break;
    case Story: wanted.sheet = reports::Sheet::Story; break;
    case StoryPage:
    case Replay:
        wanted.format = reports::Format::Html;
        wanted.sheet = report == Replay ? reports::Sheet::Replay : reports::Sheet::Story;
        break;
    case ResultPicture:
    case Position:
        wanted.format = reports::Format::Png;
        wanted.step = report == Position ? m_step : -1;
        break;
    case Marshal: wanted.sheet = reports::Sheet::Marshal; break;
    }
    if (wanted.sheet != reports::Sheet::Report || wanted.format == reports::Format::Png)
        wanted.audience = report == Marshal ? record::Audience::Marshal : record::Audience::Public;
    run<writeReport>(wanted);
}

void ExportController::saveRecord() {
    // A job opens the archive again, which its fault may not allow.
    const std::optional<reports::File> unsaved = unsavedRecord(recorder(), request());
    if (!unsaved) return run<writeRecord>(request());
    if (!begin()) return;
    finish(save(archive(), m_folder, *unsaved));
    Browser* browser = app().browser();
    emit browser->downloadWanted();
}

void ExportController::saveHandOver(int field) {
    reports::Request wanted = request();
    wanted.field = field;
    if (!begin()) return;
    m_job.run<writeHandOverFile>(jobs::Access::Reads, {m_folder, wanted}, [this](const db::Attempt<HandedOver>& saved) {
        if (!saved) return finish(db::failureOf(saved));
        const auto& [path, leftOut] = *saved;
        if (leftOut > 0) m_remark = tr("People left out, since they are not ready: %1").arg(leftOut);
        finish(path);
    });
}

bool ExportController::hasPgn() const { return reports::hasPgn(archive(), request()); }

void ExportController::savePgn() { run<writePgn>(request()); }

void ExportController::backUp() {
    if (!begin()) return;
    const QString date = app().time().date().date().toString(Qt::ISODate);
    const QString name = reports::safeFileName(tr("Lay On archive %1").arg(date), ".sqlite");
    const auto done = [this, mark = app().browser()->isPresent ? backupMark(door())
                                                               : QString{}](const db::Attempt<QString>& path) {
        m_backupWatch.stop();
        finish(path);
        if (!path || !app().browser()->isPresent) return;
        noteBackup(door(), mark);
        emit backedUp();
    };
    m_job.run<writeBackup>(jobs::Access::Reads, {m_folder, name}, done);
    if (!app().browser()->isPresent) m_backupWatch.start(std::chrono::milliseconds{200});
}

void ExportController::shareLink() {
    if (m_isBusy) return;
    forgetNews();
    const db::Attempt<QString> link = recorder().latest(m_matchId.toStdString()).map(linkTo);
    if (!link) return finish(link);
    Browser* browser = app().browser();
    emit browser->linkWanted(*link);
    emit progressed();
}

void ExportController::showProgress(int percent) {
    m_percent = std::max(m_percent, percent);
    emit progressed();
}

void ExportController::forgetNews() {
    m_percent = 0;
    m_savedName.clear();
    m_remark.clear();
    m_hasCopiedLink = false;
    m_problem.clear();
}

bool ExportController::begin() {
    if (m_isBusy) return false;
    forgetNews();
    m_isBusy = !m_folder.isEmpty();
    if (!m_isBusy) m_problem = tr("Nothing was saved. First choose where, with Folder…");
    emit progressed();
    return m_isBusy;
}

void ExportController::finish(const db::Attempt<QString>& path) {
    m_isBusy = false;
    if (path) {
        m_savedName = platform::urlOf(*path).fileName();
        m_savedFile = platform::urlForOthers(*path);
    } else {
        m_problem = path.error().message;
    }
    emit progressed();
}

}  // namespace layon::gui

#include "moc_export_controller.cpp"
