#include "tests/faults/power_supply.h"

#include <sqlite3.h>

#include <QDir>
#include <map>
#include <optional>

#include "tests/support/test_archive.h"

namespace layon::test {
namespace {

constexpr std::size_t sectorBytes = 512;

struct Contents {
    std::string synced;
    std::string written;
};

// SQLite's callbacks are plain functions, so what they share cannot be a member.
struct Shim {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    sqlite3_vfs vfs = *system;
    std::map<const sqlite3_io_methods*, sqlite3_io_methods> methods;  // Ours, for each set of the system's.
    std::map<sqlite3_file*, std::pair<QString, const sqlite3_io_methods*>> open;
    std::map<QString, Contents> files;
    std::function<void()> beforeStep;
    bool isWatching = true;
};

std::unique_ptr<Shim> shim;

const sqlite3_io_methods& systemFor(sqlite3_file* file) { return *shim->open.at(file).second; }

void callUnwatched(const std::function<void()>& work) {
    shim->isWatching = false;
    work();
    shim->isWatching = true;
}

Contents& stepOn(sqlite3_file* file) {
    if (shim->beforeStep) callUnwatched(shim->beforeStep);
    return shim->files[shim->open.at(file).first];
}

int writeFile(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
    std::string& written = stepOn(file).written;
    written.resize(std::max<std::size_t>(written.size(), offset + count));
    written.replace(offset, count, static_cast<const char*>(bytes), count);
    return systemFor(file).xWrite(file, bytes, count, offset);
}

int truncateFile(sqlite3_file* file, sqlite3_int64 size) {
    stepOn(file).written.resize(size);
    return systemFor(file).xTruncate(file, size);
}

int syncFile(sqlite3_file* file, int /*flags*/) {
    Contents& contents = stepOn(file);
    contents.synced = contents.written;
    return SQLITE_OK;
}

int openFile(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* flagsUsed) {
    const int opened = shim->system->xOpen(shim->system, name, file, flags, flagsUsed);
    if (opened != SQLITE_OK || !name || !shim->isWatching) return opened;
    shim->open[file] = {QString::fromUtf8(name), file->pMethods};
    sqlite3_io_methods& ours = shim->methods[file->pMethods] = *file->pMethods;
    ours.xWrite = writeFile;
    ours.xTruncate = truncateFile;
    ours.xSync = syncFile;
    file->pMethods = &ours;
    return opened;
}

int deleteFile(sqlite3_vfs*, const char* name, int syncsFolder) {
    shim->files.erase(QString::fromUtf8(name));
    return shim->system->xDelete(shim->system, name, syncsFolder);
}

void leave(const QString& folder, const std::function<bool()>& sectorLands) {
    QDir{folder}.removeRecursively();
    QDir{}.mkpath(folder);
    for (const auto& [name, contents] : shim->files) {
        std::string left = contents.synced;
        for (std::size_t at = 0; at < contents.written.size(); at += sectorBytes) {
            const std::string_view sector = std::string_view{contents.written}.substr(at, sectorBytes);
            if (!sectorLands()) continue;
            left.resize(std::max(left.size(), at + sector.size()));
            left.replace(at, sector.size(), sector);
        }
        writeBytes(QDir{folder}.filePath(QFileInfo{name}.fileName()), left);
    }
}

}  // namespace

PowerSupply::PowerSupply() {
    shim = std::make_unique<Shim>();
    shim->vfs.zName = "power-supply";
    shim->vfs.xOpen = openFile;
    shim->vfs.xDelete = deleteFile;
    sqlite3_vfs_register(&shim->vfs, 1);
}

PowerSupply::~PowerSupply() {
    sqlite3_vfs_unregister(&shim->vfs);
    sqlite3_vfs_register(shim->system, 1);
    shim.reset();
}

void PowerSupply::beforeEachStep(std::function<void()> call) { shim->beforeStep = std::move(call); }

void PowerSupply::unwatched(const std::function<void()>& work) const { callUnwatched(work); }

void PowerSupply::cut(const QString& folder) const {
    leave(folder, [] { return false; });
}

void PowerSupply::cut(const QString& folder, std::mt19937& chance) const {
    const auto inEight = 1 + (chance() % 8);
    leave(folder, [&] { return chance() % 8 < inEight; });
}

}  // namespace layon::test
