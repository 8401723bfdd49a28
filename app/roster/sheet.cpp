#include "app/roster/sheet.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <tuple>

#include "app/decoding/decoding.h"
#include "app/roster/delimited.h"
#include "app/roster/header.h"
#include "app/roster/limits.h"
#include "app/roster/lists.h"
#include "app/roster/workbook.h"
#include "core/text/text.h"
#include "db/disk.h"

namespace layon::roster {
namespace {

bool isZip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

Checked checkForm(std::string_view bytes) {
    if (bytes.size() > limits::rosterBytes) return refuse("A roster may be at most 16 MiB");
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
        return refuse("This is an old Office file (.xls), or one with a password. Save it as .xlsx or CSV, with none");
    if (bytes.starts_with("SQLite format 3")) return refuse("This is an archive or another database, not a roster");
    if (bytes.starts_with("%PDF-")) return refuse("This is a PDF. Copy its names and paste them");
    return {};
}

// Some programs save these under the name of a spreadsheet or a text file.
Checked checkIsPlain(std::string_view text) {
    const std::string start = asciiLower(tidy(text.substr(0, 64)));
    for (const std::string_view opening : {"<?xml", "<!doctype", "<html", "<table", "{\\rtf"})
        if (start.starts_with(opening)) return refuse("This is HTML, XML or rich text. Save it as .xlsx or CSV");
    return {};
}

// Excel obeys a first line of sep=; and does not show it as a row.
std::optional<char> takeStatedSeparator(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::string_view statement = line.starts_with('"') ? line.substr(1) : line;
    if (statement.size() < 5 || asciiLower(statement.substr(0, 4)) != "sep=") return std::nullopt;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return statement[4];
}

// The separator that shows the best header: one with a name heading, then with most headings, then with most cells.
std::optional<char> separatorOfHeader(std::string_view text) {
    std::optional<char> best;
    std::tuple<bool, std::size_t, std::size_t> bestScore;
    for (const char separator : separators) {
        if (text.find(separator) == std::string_view::npos) continue;
        const auto scoreRow = [&](const Grid& grid, const Grid::Row& row) {
            const HeadingCount count = countHeadings(grid, row);
            const bool isHeader = count.hasSureName || (count.hasSocietyName && count.known > 1);
            const std::tuple score{isHeader, count.known, row.fields};
            if ((count.sure > 0 || isHeader) && score > bestScore) {
                bestScore = score;
                best = row.fields > 1 ? std::optional{separator} : std::nullopt;
            }
            return isHeader;
        };
        std::ignore = readDelimited(text, separator, scoreRow);  // A limit is met again when the text is read.
    }
    return best;
}

Result<Sheet> splitAt(char separator, std::string_view text) {
    return readDelimited(text, separator).map([](Grid grid) { return Sheet{std::move(grid)}; });
}

Result<Sheet> readText(std::string_view text) {
    if (const std::optional<char> stated = takeStatedSeparator(text)) return splitAt(*stated, text);
    if (const std::optional<char> found = separatorOfHeader(text)) return splitAt(*found, text);

    Result<Sheet> lines = splitAt(noSeparator, text);
    const std::optional<char> common = lines ? commonSeparator(lines->grid) : std::nullopt;
    if (!common) return lines;
    Result<Sheet> table = splitAt(*common, text);
    if (table) table->isTable = table->grid.width() > 1;
    return table;
}

}  // namespace

Result<std::string> readRosterFile(const QString& path) {
    if (QFileInfo{path}.isDir()) return refuse("This is a folder, not a roster");
    if (db::isOfOpenArchive(path)) return refuse("This is a file of the archive that is in use, not a roster");
    QFile file{path};
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) bytes = file.read(limits::rosterBytes + 1);
    if (!file.isOpen() || file.error() != QFile::NoError)
        return refuse("The file cannot be read: %1", noRule, file.errorString().toStdString());
    return bytes.toStdString();
}

Result<Sheets> readSheets(std::string_view bytes, bool asList, const db::Progress& progress) {
    if (const Checked form = checkForm(bytes); !form) return refusalOf(form);
    if (isZip(bytes)) return readWorkbook(bytes, progress);
    const Result<std::string> text = decodeText(bytes);
    if (!text) return refusalOf(text);
    if (const Checked plain = checkIsPlain(*text); !plain) return refusalOf(plain);
    Result<Sheet> sheet = asList ? splitAt(noSeparator, *text) : readText(*text);
    if (!sheet) return refusalOf(sheet);
    Sheets sheets;
    sheets.push_back(std::move(*sheet));
    return sheets;
}

}  // namespace layon::roster
