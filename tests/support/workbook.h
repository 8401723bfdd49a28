#pragma once

#include <zip.h>

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

// Makes .xlsx files in memory.
namespace layon::test {

using Parts = std::map<std::string, std::string>;
enum class Packing : std::uint8_t { Deflated = ZIP_CM_DEFLATE, Stored = ZIP_CM_STORE };

inline std::string zipped(const Parts& parts, Packing packing = Packing::Deflated) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> file{zip_source_buffer_create(nullptr, 0, 0, nullptr),
                                                                      zip_source_free};
    zip_source_keep(file.get());
    zip_t* const archive = zip_open_from_source(file.get(), ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const auto index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, static_cast<zip_int32_t>(packing), packing == Packing::Stored ? 0 : 1);
    }
    zip_stat_t made{};
    if (zip_close(archive) != 0 || zip_source_stat(file.get(), &made) != 0 || zip_source_open(file.get()) != 0)
        throw std::runtime_error{"The workbook could not be zipped"};
    std::string bytes(made.size, '\0');
    zip_source_read(file.get(), bytes.data(), bytes.size());
    zip_source_close(file.get());
    return bytes;
}

// The first sheet in sight is not the first part, as after sheets are moved or hidden.
inline Parts workbook(const std::string& rows, const std::string& strings = "") {
    return {{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/>
                                   </sheets></workbook>)"},
            {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/>
                                   <Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/></Relationships>)"},
            {"xl/worksheets/sheet1.xml", "<worksheet/>"},
            {"xl/worksheets/sheet2.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
            {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}};
}

inline std::string cell(const std::string& text) { return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>"; }
inline std::string row(const std::string& cells) { return "<row>" + cells + "</row>"; }

}  // namespace layon::test
