#include "app/roster/preview.h"

#include <algorithm>

#include "app/roster/limits.h"
#include "app/roster/rows.h"
#include "app/roster/twins.h"
#include "app/roster/words.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

// In any letter case, and whatever the order of the columns.
std::vector<std::string> headingKeys(const std::optional<Header>& header, bool inOrder) {
    std::vector<std::string> keys;
    if (!header) return keys;
    for (const std::string& heading : header->headings) keys.push_back(nameKey(glimpse(heading)));
    while (!keys.empty() && keys.back().empty()) keys.pop_back();
    if (inOrder) return keys;
    std::erase(keys, "");
    std::ranges::sort(keys);
    return keys;
}

// The first that has a name heading, and every other with the same header. Failing that, the first with any text.
std::vector<std::size_t> guessSheets(const Sheets& sheets, const Choices& choices) {
    std::vector<std::size_t> named;
    std::vector<std::string> headings;
    std::optional<std::size_t> headed;
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const Sheet& sheet = sheets[index];
        if (sheet.isHidden || (sheet.grid.rows().empty() && !sheet.fault)) continue;
        if (sheets.size() == 1 || (sheet.fault && named.empty())) return {index};
        first = first.value_or(index);
        const std::optional<Header> header = findHeader(sheet.grid);
        if (!header || choices.asList) continue;
        headed = headed.value_or(index);
        if (!countHeadings(sheet.grid, sheet.grid.rows()[header->first]).hasName) continue;
        if (named.empty()) headings = headingKeys(header, false);
        if (headingKeys(header, false) == headings) named.push_back(index);
    }
    if (named.empty() && first) named.push_back(headed.value_or(*first));
    return named;
}

// "Sheet2" is no team.
std::string teamOfTab(const SheetInUse& use) {
    const std::vector<Column> meanings = use.layout.meanings(use.sheet->grid.width());
    if (std::ranges::count(meanings, Column::Team) > 0) return {};
    std::string stem = asciiLower(use.sheet->name);
    stem.erase(stem.find_last_not_of("0123456789 ()") + 1);
    const bool isDefault = isIn(stem, "sheet tabelle feuil hoja blad page table") || stem.starts_with("form responses");
    return isDefault && !stem.empty() ? "" : use.sheet->name;
}

Result<std::vector<SheetInUse>> sheetsInUse(const Sheets& sheets, const Choices& choices) {
    std::vector<SheetInUse> used;
    for (const std::size_t index : choices.sheets.empty() ? guessSheets(sheets, choices) : choices.sheets) {
        if (index >= sheets.size()) return refuse("The file has no sheet %1", noRule, std::to_string(index + 1));
        const Sheet& sheet = sheets[index];
        if (sheet.fault) return Refused{*sheet.fault};
        if (sheet.grid.rows().empty() || std::ranges::count(used, index, &SheetInUse::index) > 0) continue;
        std::optional<Header> header = chosenHeader(sheet, choices);
        const bool isLikeFirst =
            used.empty() || headingKeys(header, true) == headingKeys(used.front().layout.header, true);
        used.push_back({index, &sheet, layoutOf(sheet, std::move(header), isLikeFirst ? choices : Choices{})});
    }
    if (used.empty()) return refuse("The roster has no people in it");
    for (SheetInUse& use : used) {
        use.isOneOfSeveral = used.size() > 1;
        if (use.isOneOfSeveral) use.team = teamOfTab(use);
    }
    return used;
}

std::vector<ColumnReading> columnsOf(const SheetInUse& use) {
    constexpr std::size_t samplesShown = 3;
    const Grid& grid = use.sheet->grid;
    const std::optional<Header>& header = use.layout.header;
    std::vector<ColumnReading> columns;
    for (const Column meaning : use.layout.meanings(grid.width())) {
        const std::size_t column = columns.size();
        columns.push_back({column, columnLetters(column), header ? glimpse(header->headings[column]) : "", meaning});
    }
    for (const Grid::Row& row : grid.rows().subspan(header ? header->last + 1 : 0))
        for (const Grid::Cell& cell : row.cells)
            if (std::vector<std::string>& samples = columns[cell.column].samples; samples.size() < samplesShown)
                samples.push_back(glimpse(grid.text(cell)));
    std::erase_if(columns, [](const ColumnReading& each) { return each.heading.empty() && each.samples.empty(); });
    return columns;
}

void sayUnusedColumns(Preview& preview, const SheetInUse& use, const Translate& translate) {
    std::string unused;
    for (const ColumnReading& column : columnsOf(use)) {
        if (column.meaning != Column::Unused) continue;
        unused += (unused.empty() ? "" : ", ") + column.letters;
        if (!column.heading.empty()) unused += " (“" + withSingleSpaces(column.heading) + "”)";
    }
    const std::string remark = say(Phrase{"These columns are not used: %1", {unused}}, translate);
    if (!unused.empty() && std::ranges::count(preview.remarks, remark) == 0) preview.remarks.push_back(remark);
}

void saySheets(Preview& preview, const Sheets& sheets, const std::vector<SheetInUse>& used,
               const Translate& translate) {
    for (const Sheet& sheet : sheets) {
        const bool isUsed = std::ranges::count(used, &sheet, &SheetInUse::sheet) > 0;
        preview.sheets.push_back({sheet.name, isUsed, sheet.isHidden, sheet.grid.rows().size()});
        if (isUsed || (sheet.grid.rows().empty() && !sheet.fault)) continue;
        Phrase remark{"The sheet “%1” is not used", {sheet.name}};
        if (sheet.isHidden) remark = Phrase{"The sheet “%1” is hidden, and is not used", {sheet.name}};
        if (sheet.fault)
            remark = Phrase{"The sheet “%1” cannot be read. %2", {sheet.name, explain(*sheet.fault, translate)}};
        preview.remarks.push_back(say(remark, translate));
    }
}

}  // namespace

std::vector<Entry> Preview::people() const {
    std::vector<Entry> entries;
    for (const RowReading& row : rows)
        if (row.kind == RowKind::Person) entries.push_back(row.entry);
    return entries;
}

std::size_t Preview::count(RowKind kind) const {
    return static_cast<std::size_t>(std::ranges::count(rows, kind, &RowReading::kind));
}

Result<Preview> previewOf(const Sheets& sheets, const Choices& choices, const Translate& translate) {
    Result<std::vector<SheetInUse>> used = sheetsInUse(sheets, choices);
    if (!used) return refusalOf(used);

    Preview preview{choices};
    saySheets(preview, sheets, *used, translate);
    const SheetInUse& first = used->front();
    preview.columns = columnsOf(first);
    if (first.layout.header) preview.headerRow = first.sheet->grid.rows()[first.layout.header->first].number;

    const auto doubtful =
        std::ranges::find_if(*used, [](const SheetInUse& use) { return use.layout.doubt.has_value(); });
    const std::optional<Refusal> doubt = doubtful == used->end() ? std::nullopt : doubtful->layout.doubt;
    if (doubt) preview.doubt = explain(*doubt, translate);
    for (SheetInUse& use : *used) {
        use.layout.doubt = doubt;
        if (!doubt) sayUnusedColumns(preview, use, translate);
        if (const Checked read = readPeople(use, choices, translate, preview.rows); !read) return refusalOf(read);
    }
    settleRepeats(preview, translate);
    if (preview.count(RowKind::Person) > limits::rosterPeople) return refuse("A roster may hold at most 10,000 people");
    preview.questions = twinsIn(preview, {}, translate);
    return preview;
}

}  // namespace layon::roster
