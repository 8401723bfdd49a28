#include "app/roster/workbook.h"

#include <QDir>
#include <QHash>
#include <QLocale>
#include <algorithm>
#include <optional>

#include "app/roster/leftmost_cells.h"
#include "app/roster/limits.h"
#include "app/roster/package.h"
#include "app/roster/people.h"
#include "app/roster/xml_part.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

QString attributeOf(const XmlPart& xml, std::string_view name) { return QString::fromStdString(xml.attribute(name)); }

// The parts that a part refers to, by the reference's id and by the last word of its type.
struct References {
    QHash<QString, QString> byId;
    QHash<QString, QString> byType;
};

Result<References> referencesOf(const Package& package, const QString& part) {
    const qsizetype nameStart = part.lastIndexOf(u'/') + 1;
    const QString folder = part.first(nameStart);
    const Result<QByteArray> bytes = package.unpack(folder + "_rels/" + part.sliced(nameStart) + ".rels");
    if (!bytes) return refusalOf(bytes);

    References references;
    XmlPart xml{*bytes};
    while (xml.find("Relationship")) {
        const QString target = attributeOf(xml, "Target");
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        references.byId.insert(attributeOf(xml, "Id"), path);
        references.byType.insert(attributeOf(xml, "Type").section(u'/', -1), path);
    }
    if (xml.isDamaged()) return damagedWorkbook();
    return references;
}

Result<QString> findWorkbookPart(const Package& package) {
    if (package.has("mimetype")) return refuse("This is an OpenDocument file. Save it as .xlsx or CSV");
    if (package.has("Index/Document.iwa") || package.has("Index.zip"))
        return refuse("This is a Numbers or Pages file. Export it to Excel or CSV");
    if (package.has("word/document.xml")) return refuse("This is a Word document. Copy its names and paste them");
    if (package.has("xl/workbook.bin")) return refuse("This is a binary workbook (.xlsb). Save it as .xlsx or CSV");
    if (package.has("xl/workbook.xml")) return QStringLiteral("xl/workbook.xml");

    const Result<References> references = referencesOf(package, {});
    if (!references) return refuse("This zip file is not an .xlsx workbook. Unpack it, and choose the roster inside");
    return references->byType.value("officeDocument");
}

Result<QStringList> findSheetParts(const Package& package, const QString& workbook, const References& references) {
    const Result<QByteArray> bytes = package.unpack(workbook);
    if (!bytes) return refusalOf(bytes);
    XmlPart xml{*bytes};
    QStringList parts;
    while (xml.find("sheet")) {
        const QString part = references.byId.value(attributeOf(xml, "id"));
        const bool isHidden = attributeOf(xml, "state").endsWith(u"hidden", Qt::CaseInsensitive);
        if (!isHidden && !part.contains(u"chartsheets/")) parts += part;
    }
    if (xml.isDamaged() || parts.isEmpty()) return damagedWorkbook();
    return parts;
}

// Read only as far as the sheet needs, so that one with too many rows is refused early.
class SharedStrings {
public:
    explicit SharedStrings(const QByteArray& bytes) : m_xml{bytes} {}

    std::optional<std::string> at(std::size_t index) {
        while (index >= m_strings.size() && m_xml.find("si")) m_strings.push_back(tidy(m_xml.readRichText()));
        if (index >= m_strings.size() || m_xml.isDamaged()) return std::nullopt;
        return m_strings[index];
    }

private:
    XmlPart m_xml;
    std::vector<std::string> m_strings;
};

// 1.0 and 1E3 are 1 and 1000.
std::string plainDigits(const std::string& number) {
    if (std::ranges::none_of(number, [](char sign) { return sign == '.' || sign == 'e' || sign == 'E'; }))
        return number;
    bool isNumber = false;
    const double value = QByteArrayView{number}.toDouble(&isNumber);
    return isNumber ? QByteArray::number(value, 'f', QLocale::FloatingPointShortest).toStdString() : number;
}

std::optional<std::string> readCell(XmlPart& xml, SharedStrings& strings) {
    const std::string type = xml.attribute("t");
    std::optional<std::string> inlineText;
    std::string value;
    while (xml.nextChild()) {
        if (xml.isAt("v"))
            value = xml.readText();
        else if (xml.isAt("is"))
            inlineText = xml.readRichText();
        else
            xml.skip();
    }
    if (inlineText) return inlineText;
    if (value.empty() || type == "e") return "";  // An error, such as #N/A, is nobody's name.
    if (type == "b") return value == "0" ? "FALSE" : "TRUE";
    if (type.empty() || type == "n") return plainDigits(value);
    if (type != "s") return unescape(value);

    bool isIndex = false;
    const uint index = QByteArrayView{value}.toUInt(&isIndex);
    return isIndex ? strings.at(index) : std::nullopt;
}

// "C3" is column 2. A cell with no address follows the one before it.
std::size_t columnOf(std::string_view address, std::size_t next) {
    std::size_t letters = 0;
    for (const char letter : asciiLower(address)) {
        if (letter < 'a' || letter > 'z' || letters > limits::rosterColumns) break;
        letters = (letters * 26) + (letter - 'a' + 1);
    }
    return letters == 0 ? next : letters - 1;
}

Checked readRow(XmlPart& xml, SharedStrings& strings, Grid& grid) {
    std::size_t next = 0;
    while (xml.nextChild()) {
        if (!xml.isAt("c")) {
            xml.skip();
            continue;
        }
        const std::size_t column = columnOf(xml.attribute("r"), next);
        const std::optional<std::string> text = readCell(xml, strings);
        if (!text || column < next) return damagedWorkbook();
        if (const Checked added = grid.addCell(column, *text); !added) return added;
        next = column + 1;
    }
    return {};
}

Result<Grid> readRows(const QByteArray& sheet, const QByteArray& sharedStrings, const db::Progress& progress) {
    XmlPart xml{sheet};
    SharedStrings strings{sharedStrings};
    Grid grid;
    std::size_t number = 0;
    while (xml.find("row")) {
        progress(xml.shareRead());
        number = std::max<std::size_t>(number + 1, attributeOf(xml, "r").toUInt());
        if (const Checked read = readRow(xml, strings, grid); !read) return refusalOf(read);
        if (const Checked ended = grid.endRow(number); !ended) return refusalOf(ended);
    }
    if (xml.isDamaged()) return damagedWorkbook();
    return grid;
}

// A very wide sheet takes seconds to read, so one that may hold too many people is first tried by its leftmost cells.
Checked countFirst(const QByteArray& sheet, const QByteArray& sharedStrings) {
    const std::optional<QByteArray> leftmost = leftmostCells(sheet, limits::rosterPeople);
    const Result<Grid> grid = leftmost ? readRows(*leftmost, sharedStrings, db::unwatched) : Grid{};
    if (!grid) return {};
    const Guess guess = guessLayout(*grid);
    if (!guess.layout.header || guess.doubt) return {};
    const Result<Reading> reading = readPeople(*grid, guess.layout);
    return reading ? Checked{} : refusalOf(reading);
}

}  // namespace

Result<Workbook> readWorkbook(std::string_view bytes, const db::Progress& progress) {
    const Result<Package> package = Package::open(bytes);
    if (!package) return refusalOf(package);
    const Result<QString> workbook = findWorkbookPart(*package);
    if (!workbook) return refusalOf(workbook);
    const Result<References> references = referencesOf(*package, *workbook);
    if (!references) return refusalOf(references);
    const Result<QStringList> sheets = findSheetParts(*package, *workbook, *references);
    if (!sheets) return refusalOf(sheets);
    const Result<QByteArray> sheet = package->unpack(sheets->first());
    if (!sheet) return refusalOf(sheet);

    const QString stringsPart = references->byType.value("sharedStrings", "xl/sharedStrings.xml");
    const Result<QByteArray> strings = package->has(stringsPart) ? package->unpack(stringsPart) : QByteArray{};
    if (!strings) return refusalOf(strings);
    if (const Checked counted = countFirst(*sheet, *strings); !counted) return refusalOf(counted);
    Result<Grid> grid = readRows(*sheet, *strings, progress);
    if (!grid) return refusalOf(grid);
    return Workbook{std::move(*grid), sheets->size() > 1};
}

}  // namespace layon::roster
