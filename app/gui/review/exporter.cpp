#include "app/gui/review/exporter.h"

#include <QDateTime>
#include <algorithm>
#include <atomic>

#include "app/gui/shell/app.h"
#include "app/gui/shell/said.h"
#include "app/platform/device.h"
#include "app/platform/files.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "app/reports/files.h"
#include "app/reports/request.h"
#include "core/review/headline.h"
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
    if (!recorder.isPlayingUnsaved() || !match || !request.eventId.empty()) return std::nullopt;
    return reports::recordOf(review::titleOf(match->setup(), qtTranslate()), recorder.backlog(), request.audience);
}

}  // namespace

Exporter::Exporter(QObject* parent)
    : QObject{parent},
      m_paper{qstring(spell(reports::localPaper()))},
      m_folder{App::instance().setting(folderSetting)} {
    if (m_folder.isEmpty()) m_folder = platform::documentsFolder();
}

QString Exporter::folder() const { return platform::placeInWords(m_folder); }

void Exporter::chooseFolder(const QUrl& folder) {
    m_folder = platform::placeOf(folder);
    // If it cannot be remembered, it still holds for now.
    App::instance().keep(folderSetting, m_folder);
    emit folderChanged();
}

reports::Request Exporter::request() const {
    return {.matchId = m_matchId.toStdString(),
            .eventId = m_eventId.toStdString(),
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
    const auto share = std::make_shared<std::atomic<double>>();
    run(
        [wanted, share](db::Archive& archive, const QString& folder) {
            return save(archive, folder, reports::makeReport(archive, wanted, [&](double done) { *share = done; }));
        },
        [share] { return share->load(); });
}

void Exporter::saveRecord() {
    // An errand opens the archive again, which its fault may not allow.
    if (const std::optional<reports::File> unsaved = unsavedRecord(request())) {
        if (begin()) finish(save(App::instance().archive(), m_folder, *unsaved));
        return;
    }
    run([wanted = request()](db::Archive& archive, const QString& folder) {
        return save(archive, folder, reports::makeRecord(archive, wanted));
    });
}

bool Exporter::hasPgn() const { return reports::hasPgn(App::instance().archive(), request()); }

void Exporter::savePgn() {
    run([wanted = request()](db::Archive& archive, const QString& folder) {
        return save(archive, folder, reports::makePgn(archive, wanted));
    });
}

void Exporter::backUp() {
    const QString date = App::instance().time().date().date().toString(Qt::ISODate);
    run(
        [name = reports::safeFileName(tr("Lay On archive %1").arg(date), ".sqlite")](db::Archive& archive,
                                                                                     const QString& folder) {
            return reports::saveIn(folder, name, [&](const QString& path) { return db::backUp(archive, path); });
        },
        [folder = m_folder] { return db::shareBackedUp(App::instance().archivePath(), folder); });
}

void Exporter::run(const std::function<db::Attempt<QString>(db::Archive&, const QString&)>& work,
                   const std::function<double()>& shareDone) {
    if (!begin()) return;
    m_errands.runOnArchive([work, folder = m_folder](db::Archive& archive) { return work(archive, folder); },
                           [this](const db::Attempt<QString>& path) { finish(path); });
    if (!shareDone) return;
    m_errands.watch([this, shareDone] {
        m_percent = std::max(m_percent, static_cast<int>(100 * shareDone()));
        emit progressed();
    });
}

bool Exporter::begin() {
    if (m_isBusy) return false;
    m_isBusy = !m_folder.isEmpty();
    m_percent = 0;
    m_savedFile.clear();
    m_problem = m_isBusy ? QString{} : tr("Nothing was saved. First choose where, with Folder…");
    emit progressed();
    return m_isBusy;
}

void Exporter::finish(const db::Attempt<QString>& path) {
    m_isBusy = false;
    if (path)
        m_savedFile = platform::urlOf(*path);
    else
        m_problem = path.error().message;
    emit progressed();
}

}  // namespace layon::gui

#include "moc_exporter.cpp"
