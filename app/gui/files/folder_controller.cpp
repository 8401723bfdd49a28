#include "app/gui/files/folder_controller.h"

#include <QDateTime>
#include <QLocale>
#include <QStandardPaths>
#include <QStorageInfo>

namespace layon::gui {

namespace {

FolderEntry folderEntryOf(const QFileInfo& file) {
    const QLocale locale;
    const QString detail = locale.formattedDataSize(file.size(), 0, QLocale::DataSizeSIFormat) + " · " +
                           locale.toString(file.lastModified(), QLocale::ShortFormat);
    return {file.fileName(), file.isDir() ? QString{} : detail, QUrl::fromLocalFile(file.absoluteFilePath()),
            file.isDir()};
}

}  // namespace

FolderController::FolderController(QObject* parent) : QObject{parent} {
    m_folder.cd(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    connect(this, &FolderController::foldersOnlyChanged, this, [this] { enterPath("."); });
    enterPath(".");
}

void FolderController::enterPath(const QString& path) {
    QDir wanted = m_folder;
    const bool opens = wanted.cd(path) && wanted.isReadable();
    m_problem = opens ? QString{} : tr("%1 is not a folder that can be opened.").arg(path);
    if (opens) m_folder = wanted;

    std::vector<FolderEntry> entries;
    const QDir::Filters kinds = (m_foldersOnly ? QDir::Dirs : QDir::Dirs | QDir::Files) | QDir::NoDotAndDotDot;
    for (const QFileInfo& file :
         QDir{m_folder.path()}.entryInfoList(kinds, QDir::DirsFirst | QDir::Name | QDir::IgnoreCase))
        entries.push_back(folderEntryOf(file));
    list(std::move(entries));
}

void FolderController::listPlaces() {
    std::vector<FolderEntry> places;
    for (const auto place :
         {QStandardPaths::DownloadLocation, QStandardPaths::DocumentsLocation, QStandardPaths::HomeLocation})
        if (const QString path = QStandardPaths::writableLocation(place); QFileInfo{path}.isDir())
            places.push_back({QStandardPaths::displayName(place), path, QUrl::fromLocalFile(path), true});
    for (const QStorageInfo& drive : QStorageInfo::mountedVolumes())
        if (drive.device().startsWith("/dev/") &&
            drive.fileSystemType() != "squashfs")  // Those are installed programs.
            places.push_back({drive.displayName(), drive.rootPath(), QUrl::fromLocalFile(drive.rootPath()), true});
    m_problem.clear();
    list(std::move(places));
}

void FolderController::list(std::vector<FolderEntry> entries) {
    const std::size_t count = entries.size();
    m_entries->replace(
        count, [entries = std::move(entries)](std::size_t index) { return QVariant::fromValue(entries[index]); });
    emit changed();
}

}  // namespace layon::gui

#include "moc_folder_controller.cpp"
