#include "app/gui/roster/import_preview.h"

#include <algorithm>

#include "app/gui/roster/roster_words.h"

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

}  // namespace

ImportPreview::ImportPreview(std::shared_ptr<const roster::Sheet> source, roster::Layout chosen)
    : sheet{std::move(source)}, layout{std::move(chosen)} {
    const roster::Guess& guess = sheet->guess;
    if (guess.doubt && std::ranges::count(layout.columns, Column::Name) == 0)
        problem = tr("%1. Tap the column that holds the society name.").arg(RosterWords::of(guess.doubt->why));
    else if (Result<roster::Reading> read = roster::readPeople(sheet->grid, layout))
        reading = std::move(*read);
    else
        problem = RosterWords::of(read.error().why);
    if (problem.isEmpty() && sheet->remark) problem = RosterWords::of(*sheet->remark);
    listColumns();
    listRows();
}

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

void ImportPreview::listColumns() {
    const Grid& grid = sheet->grid;
    std::vector<QStringList> samples(grid.width());
    for (const Grid::Row& row : grid.rows().subspan(layout.header ? *layout.header + 1 : 0))
        for (const Grid::Cell& cell : row.cells)
            if (samples[cell.column].size() < samplesPerColumn) samples[cell.column] += glimpse(grid.text(cell));

    for (std::size_t column = 0; column < grid.width(); ++column) {
        QString heading = layout.header ? glimpse(grid.text(grid.rows()[*layout.header], column)) : QString{};
        if (heading.isEmpty() && samples[column].isEmpty()) continue;
        if (heading.isEmpty()) heading = tr("Column %1").arg(qstring(roster::columnLetters(column)));
        columns.push_back({static_cast<int>(column), heading, qstring(spell(layout.columns[column])),
                           RosterWords::joined(samples[column])});
    }
}

void ImportPreview::listRows() {
    const auto nameColumn =
        static_cast<std::size_t>(std::ranges::find(layout.columns, Column::Name) - layout.columns.begin());
    const auto nameIn = [&](std::size_t number) {
        return glimpse(sheet->grid.text(*std::ranges::lower_bound(sheet->grid.rows(), number, {}, &Grid::Row::number),
                                        nameColumn));
    };
    for (const auto& [row, cause] : reading.badRows)
        rows.push_back(
            {RosterWords::joined({tr("Row %1 is left out").arg(row), nameIn(row)}), RosterWords::of(cause.why), false});
    for (const auto& [row, person, team, role] : reading.people) {
        const QString summary =
            RosterWords::joined({qstring(team), role ? RosterWords::of(*role) : QString{}, qstring(person.title),
                                 qstring(person.group), qstring(person.pronouns), qstring(person.pronunciation)});
        rows.push_back({qstring(person.name), summary, true});
    }
    for (const std::size_t row : reading.passedOver)
        rows.push_back({tr("Row %1 is not a name").arg(row), nameIn(row), false});
}

}  // namespace layon::gui
