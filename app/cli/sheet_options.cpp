#include "app/cli/sheet_options.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon::cli {
namespace {

using roster::Choices;
using roster::Column;

// Empty if all is well.
using Mistake = QString;

std::string keyOfTyped(const QString& text) { return nameKey(text.toStdString()); }

Mistake chooseSheets(const Call& call, const roster::Sheets& sheets, Choices& choices) {
    for (const QString& wanted : call.values["sheet"]) {
        const auto named =
            std::ranges::find(sheets, keyOfTyped(wanted), [](const roster::Sheet& each) { return nameKey(each.name); });
        const std::size_t number = named == sheets.end() ? wanted.toUInt() : named - sheets.begin() + 1;
        if (number == 0 || number > sheets.size()) return "The file has no sheet " + wanted;
        choices.sheets.push_back(number - 1);
    }
    if (!call.has("header")) return {};
    bool isNumber = false;
    choices.headerRow = call.value("header").toUInt(&isNumber);
    return isNumber ? Mistake{} : "--header is a row's number, or 0 for none";
}

// By its heading, else by its letter. Several are joined by +.
Mistake chooseColumns(const QString& wanted, Column meaning, const roster::Preview& preview, Choices& choices) {
    const auto headingKey = [](const roster::ColumnReading& each) { return nameKey(each.heading); };
    const bool isOneHeading = std::ranges::count(preview.columns, keyOfTyped(wanted), headingKey) > 0;
    for (const QString& part : isOneHeading ? QStringList{wanted} : wanted.split('+')) {
        const auto headed =
            part.trimmed().isEmpty() ? 0 : std::ranges::count(preview.columns, keyOfTyped(part), headingKey);
        if (headed > 1 && !choices.sideBySide) return "Several columns are headed " + part + ": name one by its letter";
        const auto column = headed > 0 ? std::ranges::find(preview.columns, keyOfTyped(part), headingKey)
                                       : std::ranges::find(preview.columns, part.trimmed().toUpper().toStdString(),
                                                           &roster::ColumnReading::letters);
        if (column == preview.columns.end()) return "The sheet has no column " + part;
        if (std::ranges::count(choices.columns, column->column, &roster::ColumnChoice::column) > 0)
            return "Column " + part + " is chosen twice";
        choices.columns.push_back({column->column, meaning});
    }
    return {};
}

Mistake chooseAllColumns(const Call& call, const roster::Preview& preview, Choices& choices) {
    std::vector<std::pair<QString, Column>> wanted;
    for (const QString& columns : call.values["name"]) wanted.emplace_back(columns, Column::Name);
    for (const QString& columns : call.values["ignore"]) wanted.emplace_back(columns, Column::Unused);
    for (const QString& pair : call.values["column"]) {
        const std::optional<Column> meaning = parse<Column>(keyOfTyped(pair.section('=', 0, 0).replace('-', ' ')));
        if (!meaning || !pair.contains('=')) {
            QStringList meanings;
            for (const char* word : spellings(Column{})) meanings += QString{word}.replace(' ', '-');
            return "Write --column MEANING=COLUMN, where the meaning is one of " + meanings.join(", ");
        }
        wanted.emplace_back(pair.section('=', 1), *meaning);
    }
    for (const auto& [columns, meaning] : wanted)
        if (Mistake mistake = chooseColumns(columns, meaning, preview, choices); !mistake.isEmpty()) return mistake;
    return {};
}

Mistake chooseRows(const Call& call, const roster::Preview& preview, Choices& choices) {
    for (const QString& wanted : call.values["skip"]) {
        const std::size_t before = choices.skipped.size();
        for (const roster::RowReading& row : preview.rows)
            if (row.place.row == wanted.toUInt()) choices.skipped.push_back(row.place);
        if (choices.skipped.size() == before) return "The sheet has no text in row " + wanted;
    }
    for (const QString& pair : call.values["same"]) {
        const roster::Spelling spelling{roster::tidy(pair.section('=', 0, 0).toStdString()),
                                        roster::tidy(pair.section('=', 1).toStdString())};
        if (!pair.contains('=') || spelling.typed.empty()) return "Write --same TYPED=MEANT, such as --same Blu=Blue";
        const bool isTeam = std::ranges::any_of(preview.rows, [&](const roster::RowReading& row) {
            return sheetKey(row.entry.team) == sheetKey(spelling.typed);
        });
        (isTeam ? choices.teams : choices.people).push_back(spelling);
    }
    return {};
}

}  // namespace

tl::expected<roster::Choices, QString> choicesIn(const Call& call, const roster::Sheets& sheets) {
    Choices choices{.asList = call.has("list"), .sideBySide = call.has("blocks"), .recalls = !call.has("forget")};
    Mistake mistake = chooseSheets(call, sheets, choices);

    // Each step names things as the steps before it have read them. A sheet that cannot be read is refused later.
    const auto step = [&](const QStringList& options, auto choose) {
        if (!mistake.isEmpty() || std::ranges::none_of(options, [&](const QString& each) { return call.has(each); }))
            return;
        if (const Result<roster::Preview> preview = roster::previewOf(sheets, choices))
            mistake = choose(call, *preview, choices);
    };
    step({"name", "ignore", "column"}, chooseAllColumns);
    step({"skip", "same"}, chooseRows);
    if (!mistake.isEmpty()) return tl::unexpected{mistake};
    return choices;
}

}  // namespace layon::cli
