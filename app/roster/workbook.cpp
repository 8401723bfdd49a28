#include "app/roster/workbook.h"

#include <QDir>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <optional>
#include <set>

#include "app/roster/limits.h"
#include "app/roster/package.h"
#include "app/roster/workbook_xml.h"

namespace layon::roster {
namespace {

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
    const bool isSound = forEachElement(*bytes, u"Relationship", [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target);
        references.byId.insert(attributeOf(xml, u"Id"), path);
        references.byType.insert(attributeOf(xml, u"Type").section(u'/', -1), path);
        skipElement(xml);
    });
    if (!isSound) return damagedWorkbook();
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

struct Tab {
    QString part;
    QString name;
    bool isHidden = false;
};

Result<std::vector<Tab>> findTabs(const Package& package, const QString& workbook, const References& references) {
    const Result<QByteArray> bytes = package.unpack(workbook);
    if (!bytes) return refusalOf(bytes);
    std::vector<Tab> tabs;
    std::set<QString> parts;
    const bool isSound = forEachElement(*bytes, u"sheet", [&](QXmlStreamReader& xml) {
        const QString part = references.byId.value(attributeOf(xml, u"id"));
        const bool isHidden = attributeOf(xml, u"state").endsWith(u"hidden", Qt::CaseInsensitive);
        if (!part.contains(u"chartsheets/") && parts.insert(part).second)
            tabs.push_back({part, unescaped(attributeOf(xml, u"name")), isHidden});
        skipElement(xml);
    });
    if (!isSound || std::ranges::all_of(tabs, &Tab::isHidden)) return damagedWorkbook();
    return tabs;
}

using SharedStrings = std::vector<std::string>;

Result<SharedStrings> readSharedStrings(const QByteArray& part) {
    SharedStrings strings;
    const auto read = [&](QXmlStreamReader& xml) { strings.push_back(tidy(readRichText(xml).toStdString())); };
    if (part.isEmpty() || forEachElement(part, u"si", read)) return strings;
    return damagedWorkbook();
}

// 1.0 and 1E3 are 1 and 1000.
QString plainDigits(const QString& number) {
    if (std::ranges::none_of(number, [](QChar sign) { return sign == u'.' || sign == u'e' || sign == u'E'; }))
        return number;
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    return isNumber ? QString::number(value, 'f', QLocale::FloatingPointShortest) : number;
}

// A formula that copies a blank cell gives 0. That is a number only in a column of numbers, and a row of other text.
struct Zeros {
    std::set<std::pair<std::size_t, std::size_t>> places;  // Rows and columns.
    std::set<std::size_t> numberColumns;
};

enum class Content : std::uint8_t { Text, Number, FormulaZero };

std::optional<std::string> readCell(QXmlStreamReader& xml, const SharedStrings& strings, Content& content) {
    const QString type = attributeOf(xml, u"t");
    std::optional<QString> inlineText;
    QString value;
    bool isFormula = false;
    while (xml.readNextStartElement()) {
        isFormula = isFormula || isAt(xml, u"f");
        if (isAt(xml, u"v"))
            value = xml.readElementText();
        else if (isAt(xml, u"is"))
            inlineText = readRichText(xml);
        else
            skipElement(xml);
    }
    if (inlineText) return inlineText->toStdString();
    if (value.isEmpty() || type == u"e") return "";  // An error, such as #N/A, is nobody's name.
    if (type == u"b") return value == u"0" ? "FALSE" : "TRUE";
    if (type.isEmpty() || type == u"n") {
        value = plainDigits(value);
        content = isFormula && value == u"0" ? Content::FormulaZero : Content::Number;
        return value.toStdString();
    }
    if (type != u"s") return unescaped(value).toStdString();

    bool isIndex = false;
    const std::size_t index = value.toUInt(&isIndex);
    return isIndex && index < strings.size() ? std::optional{strings[index]} : std::nullopt;
}

// "C3" is column 2. A cell with no address follows the one before it.
std::size_t columnOfAddress(const QString& address, std::size_t next) {
    std::size_t letters = 0;
    for (const QChar letter : address.toLower()) {
        if (letter < u'a' || letter > u'z' || letters > limits::rosterColumns) break;
        letters = (letters * 26) + (letter.unicode() - u'a' + 1);
    }
    return letters == 0 ? next : letters - 1;
}

Checked readRow(QXmlStreamReader& xml, const SharedStrings& strings, Grid& grid, std::size_t number, Zeros& zeros) {
    std::size_t next = 0;
    std::vector<std::size_t> zeroColumns;
    bool hasMore = false;
    while (xml.readNextStartElement()) {
        if (!isAt(xml, u"c")) {
            skipElement(xml);
            continue;
        }
        const std::size_t column = columnOfAddress(attributeOf(xml, u"r"), next);
        Content content = Content::Text;
        const std::optional<std::string> text = readCell(xml, strings, content);
        if (!text || column < next) return damagedWorkbook();
        if (const Checked added = grid.addCell(column, *text); !added) return added;
        if (content == Content::Number) zeros.numberColumns.insert(column);
        if (content == Content::FormulaZero) zeroColumns.push_back(column);
        hasMore = hasMore || (content != Content::FormulaZero && !text->empty());
        next = column + 1;
    }
    if (!hasMore) {
        grid.abandonRow();
        return {};
    }
    for (const std::size_t column : zeroColumns) zeros.places.emplace(number, column);
    return grid.endRow(number);
}

// "A2:A5"
void readMergedCells(const QByteArray& sheet, Grid& grid) {
    static const QRegularExpression range{
        QStringLiteral(R"(<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+))")};
    const qsizetype start = sheet.indexOf("mergeCells");  // They follow the rows, which need not be parsed again.
    if (start < 0) return;
    for (const QRegularExpressionMatch& found : range.globalMatch(QString::fromUtf8(sheet.sliced(start))))
        grid.mergeDown(columnOfAddress(found.captured(1), 0), found.captured(2).toUInt(), found.captured(3).toUInt());
}

Result<Grid> readRows(const QByteArray& sheet, const SharedStrings& strings, const db::Progress& progress) {
    Grid grid;
    std::size_t number = 0;
    Zeros zeros;
    Checked read;
    const bool isSound = forEachElement(sheet, u"row", [&](QXmlStreamReader& xml) {
        progress(db::shareOf(xml.device()->pos(), sheet.size()));
        number = std::max<std::size_t>(number + 1, attributeOf(xml, u"r").toUInt());
        read = readRow(xml, strings, grid, number, zeros);
        if (!read) xml.raiseError();
    });
    if (!read) return refusalOf(read);
    if (!isSound) return damagedWorkbook();
    if (!zeros.places.empty()) {
        grid.removeCells([&](const Grid::Row& row, const Grid::Cell& cell) {
            return !zeros.numberColumns.contains(cell.column) && zeros.places.contains({row.number, cell.column});
        });
    }
    readMergedCells(sheet, grid);
    return grid;
}

}  // namespace

Result<Sheets> readWorkbook(std::string_view bytes, const db::Progress& progress) {
    const Result<Package> package = Package::open(bytes);
    if (!package) return refusalOf(package);
    const Result<QString> workbook = findWorkbookPart(*package);
    if (!workbook) return refusalOf(workbook);
    const Result<References> references = referencesOf(*package, *workbook);
    if (!references) return refusalOf(references);
    const Result<std::vector<Tab>> tabs = findTabs(*package, *workbook, *references);
    if (!tabs) return refusalOf(tabs);

    const QString stringsPart = references->byType.value("sharedStrings", "xl/sharedStrings.xml");
    const Result<SharedStrings> strings =
        package->has(stringsPart) ? package->unpack(stringsPart).and_then(readSharedStrings) : SharedStrings{};
    if (!strings) return refusalOf(strings);

    Sheets sheets;
    std::size_t textBytes = 0;
    const auto inSight = static_cast<double>(std::ranges::count(*tabs, false, &Tab::isHidden));
    double done = 0;
    for (const Tab& tab : *tabs) {
        const db::Progress ofTab = [&](double share) {
            if (!tab.isHidden) progress((done + share) / inSight);
        };
        Result<Grid> grid = refuse("A roster's text may come to at most 64 MiB");
        if (textBytes < limits::unpackedWorkbookBytes)
            grid = package->unpack(tab.part).and_then(
                [&](const QByteArray& part) { return readRows(part, *strings, ofTab); });
        Sheet& sheet = sheets.emplace_back(Sheet{.name = tidy(tab.name.toStdString()), .isHidden = tab.isHidden});
        if (grid)
            sheet.grid = std::move(*grid);
        else
            sheet.fault = grid.error();
        textBytes += sheet.grid.bytes();
        if (!tab.isHidden) ++done;
    }
    return sheets;
}

}  // namespace layon::roster
