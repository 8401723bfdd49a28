#include "app/gui/roster/import_preview.h"

#include <algorithm>

#include "app/gui/roster/roster_words.h"
#include "app/roster/sheet.h"
#include "app/roster/store.h"

namespace layon::gui {
namespace {

using roster::Column;
using roster::Grid;

constexpr qsizetype samplesPerColumn = 3;

// A cell may be as long as its file.
QString glimpse(std::string_view cell) {
    constexpr std::size_t bytes = 200;
    return qstring(std::string{cell.substr(0, bytes)}).simplified();
}

std::vector<SheetColumn> columnsOf(const Grid& grid, const roster::Layout& layout) {
    std::vector<SheetColumn> columns;
    std::vector<QStringList> samples(grid.width());
    for (const Grid::Row& row : grid.rows().subspan(layout.header ? *layout.header + 1 : 0))
        for (const Grid::Cell& cell : row.cells)
            if (samples[cell.column].size() < samplesPerColumn) samples[cell.column] += glimpse(grid.text(cell));

    for (std::size_t column = 0; column < grid.width(); ++column) {
        QString heading = layout.header ? glimpse(grid.text(grid.rows()[*layout.header], column)) : QString{};
        if (heading.isEmpty() && samples[column].isEmpty()) continue;
        if (heading.isEmpty()) heading = ImportPreview::tr("Column %1").arg(qstring(roster::columnLetters(column)));
        const Column meaning = layout.columns[column];
        columns.push_back({static_cast<int>(column), heading, static_cast<int>(meaning),
                           ImportPreview::meaningInWords(meaning), meaning != Column::Unused,
                           RosterWords::joined(samples[column])});
    }
    return columns;
}

std::vector<SheetRow> rowsOf(const Grid& grid, const roster::Layout& layout, const roster::Reading& reading) {
    std::vector<SheetRow> rows;
    const auto nameColumn =
        static_cast<std::size_t>(std::ranges::find(layout.columns, Column::Name) - layout.columns.begin());
    const auto nameIn = [&](std::size_t number) {
        return glimpse(grid.text(*std::ranges::lower_bound(grid.rows(), number, {}, &Grid::Row::number), nameColumn));
    };
    for (const auto& [row, cause] : reading.badRows)
        rows.push_back({RosterWords::joined({ImportPreview::tr("Row %1 is left out").arg(row), nameIn(row)}),
                        RosterWords::of(cause.why), false});
    for (const auto& [row, person, team, role] : reading.people) {
        const QString summary =
            RosterWords::joined({qstring(team), role ? RosterWords::of(*role) : QString{}, qstring(person.title),
                                 qstring(person.group), qstring(person.pronouns), qstring(person.pronunciation)});
        rows.push_back({qstring(person.name), summary, true});
    }
    for (const std::size_t row : reading.passedOver)
        rows.push_back({ImportPreview::tr("Row %1 is not a name").arg(row), nameIn(row), false});
    return rows;
}

db::Failed unreadRoster(const Refusal& refusal) {
    return db::Failed{{db::Fault::Refused, RosterWords::of(refusal.why)}};
}

Result<roster::Sheet> sheetOf(const RosterSource& source, const db::Progress& progress) {
    return (source.asList ? roster::readSheetAsList : roster::readSheet)(source.bytes, progress);
}

}  // namespace

QString ImportPreview::meaningInWords(Column meaning) {
    switch (meaning) {
    case Column::Name: return tr("Society name");
    case Column::Title: return tr("Title");
    case Column::Pronunciation: return tr("Pronunciation");
    case Column::Pronouns: return tr("Pronouns");
    case Column::Group: return tr("Group");
    case Column::Team: return tr("Team");
    case Column::Role: return tr("Role");
    case Column::ModernName: return tr("Modern name (private)");
    case Column::Unused: return tr("Not imported");
    }
    return {};
}

db::Attempt<ImportPreview> previewRoster(const jobs::Workplace& place, RosterSource source) {
    if (!source.path.isEmpty()) {
        Result<std::string> bytes = roster::readRosterFile(std::exchange(source.path, {}));
        if (!bytes) return unreadRoster(bytes.error());
        source.bytes = std::move(*bytes);
    }
    const Result<roster::Sheet> sheet = sheetOf(source, place.progress);
    if (!sheet) return unreadRoster(sheet.error());
    const auto& [grid, guess, remark] = *sheet;
    if (grid.rows().empty()) return unreadRoster(refuse("The roster has no people in it").value());
    if (!source.layout) source.layout = guess.layout;
    const roster::Layout& layout = *source.layout;

    ImportPreview preview;
    roster::Reading reading;
    if (guess.doubt && std::ranges::count(layout.columns, Column::Name) == 0)
        preview.problem =
            ImportPreview::tr("%1. Tap the column that holds the society name.").arg(RosterWords::of(guess.doubt->why));
    else if (Result<roster::Reading> read = roster::readPeople(grid, layout))
        reading = std::move(*read);
    else
        preview.problem = RosterWords::of(read.error().why);
    if (preview.problem.isEmpty() && remark) preview.problem = RosterWords::of(*remark);

    preview.people = static_cast<int>(reading.people.size());
    preview.badRows = static_cast<int>(reading.badRows.size());
    preview.rowsWithText = static_cast<int>(grid.rows().size());
    preview.headerRow = layout.header ? grid.rows()[*layout.header].number : 0;
    preview.isInDoubt = guess.doubt.has_value();
    preview.columns = columnsOf(grid, layout);
    preview.rows = rowsOf(grid, layout, reading);
    preview.source = std::move(source);
    return preview;
}

db::Attempt<std::size_t> storeRoster(const jobs::Workplace& place, const RosterSource& source,
                                     const std::string& occasionId) {
    const Result<roster::Reading> reading = sheetOf(source, db::unwatched).and_then([&](const roster::Sheet& sheet) {
        return roster::readPeople(sheet.grid, *source.layout);
    });
    if (!reading) return unreadRoster(reading.error());
    return roster::storePeople(*place.archive, occasionId, reading->people, place.progress)
        .map_error([](db::Failure why) {
            why.message = RosterWords::of(why);
            return why;
        });
}

}  // namespace layon::gui

#include "moc_import_preview.cpp"
