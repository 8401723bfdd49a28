#include "app/gui/review/exporter.h"

#include <QDateTime>
#include <algorithm>

#include "app/gui/home/backup_reminder.h"
#include "app/gui/shell/app.h"
#include "app/gui/shell/said.h"
#include "app/platform/device.h"
#include "app/platform/files.h"
#include "app/platform/time_source.h"
#include "app/recorder/link.h"
#include "app/recorder/recorder.h"
#include "app/reports/files.h"
#include "app/reports/request.h"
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
    QString lacks = Exporter::tr("%1 was saved without these matches:").arg(platform::urlOf(*saved).fileName());
    for (const std::string& why : file->unreadable) lacks += ' ' + qstring(why);
    return db::Failed{{db::Fault::UnreadableMatch, lacks}};
}

// The record of one match of a backlog has all of them, so that one export saves everything.
std::optional<reports::File> unsavedRecord(const reports::Request& request) {
    const Recorder& recorder = App::instance().recorder();
    const Match* match = recorder.inHand(request.matchId);
    if (!recorder.isPlayingUnsaved() || !match || !request.occasionId.empty()) return std::nullopt;
    return reports::recordOf(review::titleOf(match->setup(), qtTranslate()), recorder.backlog(), request.audience);
}

db::Attempt<QString> writeReport(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makeReport(*place.archive, request, place.progress));
}

db::Attempt<QString> writeRecord(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makeRecord(*place.archive, request));
}

db::Attempt<QString> writePgn(const jobs::Workplace& place, const QString& folder, const reports::Request& request) {
    return save(*place.archive, folder, reports::makePgn(*place.archive, request));
}

db::Attempt<QString> writeBackup(const jobs::Workplace& place, const QString& folder, const QString& name) {
    return reports::saveIn(folder, name, [&](const QString& path) { return db::backUp(*place.archive, path); });
}

}  // namespace

Exporter::Exporter(QObject* parent)
    : QObject{parent},
      m_paper{qstring(spell(reports::localPaper()))},
      m_folder{App::instance().setting(folderSetting)} {
    if (m_folder.isEmpty()) m_folder = platform::documentsFolder();
    m_job.onProgress = [this](int percent) { showProgress(percent); };
    m_backupWatch.callOnTimeout(
        [this] { showProgress(static_cast<int>(100 * db::shareBackedUp(App::instance().archivePath(), m_folder))); });
    connect(App::instance().browser(), &Browser::linkCopied, this, [this](bool isCopied) {
        m_hasCopiedLink = isCopied;
        if (!isCopied) m_problem = tr("The browser would neither share the link nor copy it. Send the record instead.");
        emit progressed();
    });
}

template <auto work>
void Exporter::run(const reports::Request& request) {
    if (begin()) m_job.run<work>(jobs::Access::Reads, {m_folder, request}, [this](const auto& path) { finish(path); });
}

QString Exporter::folder() const { return platform::placeInWords(m_folder); }

void Exporter::chooseFolder(const QUrl& folder) {
    m_folder = platform::placeOf(folder);
    platform::keepAccessTo(folder);
    // If it cannot be remembered, it still holds for now.
    App::instance().keep(folderSetting, m_folder);
    emit folderChanged();
}

reports::Request Exporter::request() const {
    return {.matchId = m_matchId.toStdString(),
            .occasionId = m_eventId.toStdString(),
            .paper = parse<reports::Paper>(m_paper.toStdString()).value_or(reports::Paper::A4),
            .audience = m_isPrivate ? record::Audience::Marshal : record::Audience::Public};
}

void Exporter::saveReport(const QString& kind) {
    const std::string word = kind.toStdString();
    const std::optional<reports::CsvTable> table = parse<reports::CsvTable>(word);
    reports::Request wanted = request();
    wanted.format = table ? reports::Format::Csv : parse<reports::Format>(word).value_or(reports::Format::Pdf);
    wanted.table = table.value_or(reports::CsvTable::Fighters);
    wanted.sheet = parse<reports::Sheet>(word).value_or(reports::Sheet::Report);
    if (wanted.sheet != reports::Sheet::Report) wanted.audience = record::Audience::Public;
    run<writeReport>(wanted);
}

void Exporter::saveRecord() {
    // A job opens the archive again, which its fault may not allow.
    const std::optional<reports::File> unsaved = unsavedRecord(request());
    if (!unsaved) return run<writeRecord>(request());
    if (!begin()) return;
    finish(save(App::instance().archive(), m_folder, *unsaved));
    Browser* browser = App::instance().browser();
    emit browser->downloadWanted();
}

bool Exporter::hasPgn() const { return reports::hasPgn(App::instance().archive(), request()); }

void Exporter::savePgn() { run<writePgn>(request()); }

void Exporter::backUp() {
    if (!begin()) return;
    const QString date = App::instance().time().date().date().toString(Qt::ISODate);
    const QString name = reports::safeFileName(tr("Lay On archive %1").arg(date), ".sqlite");
    const auto done = [this, mark = backupMark(App::instance().archive())](const db::Attempt<QString>& path) {
        m_backupWatch.stop();
        finish(path);
        if (!path || !App::instance().browser()->isPresent) return;
        noteBackup(App::instance().archive(), mark);
        emit backedUp();
    };
    m_job.run<writeBackup>(jobs::Access::Reads, {m_folder, name}, done);
    m_backupWatch.start(std::chrono::milliseconds{200});
}

void Exporter::shareLink() {
    if (!begin()) return;
    const Match* inHand = App::instance().recorder().inHand(m_matchId.toStdString());
    const db::Attempt<QString> link =
        inHand ? linkTo(*inHand) : db::loadMatch(App::instance().archive(), m_matchId.toStdString()).map(linkTo);
    m_isBusy = false;
    if (!link) return finish(link);
    Browser* browser = App::instance().browser();
    emit browser->linkWanted(*link);
    emit progressed();
}

void Exporter::showProgress(int percent) {
    m_percent = std::max(m_percent, percent);
    emit progressed();
}

bool Exporter::begin() {
    if (m_isBusy) return false;
    m_isBusy = !m_folder.isEmpty();
    m_percent = 0;
    m_savedName.clear();
    m_hasCopiedLink = false;
    m_problem = m_isBusy ? QString{} : tr("Nothing was saved. First choose where, with Folder…");
    emit progressed();
    return m_isBusy;
}

void Exporter::finish(const db::Attempt<QString>& path) {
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

#include "moc_exporter.cpp"
