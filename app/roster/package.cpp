#include "app/roster/package.h"

#include <zip.h>

#include "app/roster/limits.h"

namespace layon::roster {
namespace {

bool unpacksWithinLimit(zip_t* archive) {
    zip_uint64_t room = limits::unpackedWorkbookBytes;
    const auto parts = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    for (zip_uint64_t index = 0; index < parts; ++index) {
        zip_stat_t part{};
        if (zip_stat_index(archive, index, 0, &part) != 0) continue;
        if (part.size > room) return false;
        room -= part.size;
    }
    return true;
}

}  // namespace

Refused damagedWorkbook() { return refuse("The workbook is damaged. Save it again as .xlsx or CSV"); }

Package::Package(zip* archive) : m_archive{archive, zip_discard} {}

Result<Package> Package::open(std::string_view bytes) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* const archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        return damagedWorkbook();
    }
    Package package{archive};
    if (!unpacksWithinLimit(archive)) return refuse("A workbook may unpack to at most 64 MiB");
    return package;
}

bool Package::has(const QString& part) const {
    return zip_name_locate(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

Result<QByteArray> Package::unpack(const QString& part) const {
    zip_stat_t stated{};
    if (zip_stat(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &stated) != 0) return damagedWorkbook();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{zip_fopen_index(m_archive.get(), stated.index, 0),
                                                                 zip_fclose};
    if (!file) return damagedWorkbook();

    // The second read reaches the end, where the checksum is tested, or shows that the stated size was false.
    QByteArray bytes{static_cast<qsizetype>(stated.size), Qt::Uninitialized};
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), stated.size) != bytes.size() || zip_fread(file.get(), &beyond, 1) != 0)
        return damagedWorkbook();
    return bytes;
}

}  // namespace layon::roster
