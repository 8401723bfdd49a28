#include "app/roster/people.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <unordered_map>

#include "app/roster/limits.h"
#include "core/match/limits.h"
#include "core/text/spelling.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

using Cells = std::map<Column, std::string>;

Cells cellsOf(const Grid& grid, const Grid::Row& row, const Layout& layout) {
    Cells cells;
    for (const Grid::Cell& cell : row.cells)
        if (const Column column = layout.columns[cell.column]; column != Column::Unused)
            cells.try_emplace(column, grid.text(cell));
    return cells;
}

bool holdsEmailAddress(const QString& text) {
    static const QRegularExpression address{QStringLiteral(R"(\w@[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,})")};
    return text.contains(u'@') && text.contains(address);
}

Checked normalise(std::string& value, Column column) {
    // Normalising takes quadratic time on a long run of accents, and cannot shrink text to a quarter.
    if (countCharacters(value) <= 4 * limits::nameCharacters)
        value = QString::fromStdString(value).normalized(QString::NormalizationForm_C).toStdString();
    if (countCharacters(value) > limits::nameCharacters)
        return refuse("A name or other detail is longer than the limit of 200 characters");
    if (isPublic(column) && holdsEmailAddress(QString::fromStdString(value)))
        return refuse("A public column holds an e-mail address, which is private");
    return {};
}

std::optional<Role> roleNamed(std::string_view word) {
    if (word.ends_with('.')) word.remove_suffix(1);
    return parse<Role>(searchKey(word));
}

Result<Entry> entryOf(Cells cells, std::size_t row) {
    if (cells[Column::Name].empty()) return refuse("It has no name");
    for (auto& [column, value] : cells)
        if (const Checked normalised = normalise(value, column); !normalised) return refusalOf(normalised);

    const std::optional<Role> role = roleNamed(cells[Column::Role]);
    if (!role && !cells[Column::Role].empty())
        return refuse("Its role is unknown: a role is fighter, leader, herald, bard or marshal");
    const Person person{.name = cells[Column::Name],
                        .title = cells[Column::Title],
                        .pronunciation = cells[Column::Pronunciation],
                        .pronouns = cells[Column::Pronouns],
                        .group = cells[Column::Group],
                        .modernName = cells[Column::ModernName]};
    return Entry{row, person, cells[Column::Team], role};
}

// A separator typed into a value pushes the cells after it to the right, and so a private one under a public heading.
bool mayHaveSlipped(const Grid::Row& row, const Grid::Row& header, const Layout& layout) {
    if (header.fields == 0 || row.cells.back().column < header.fields) return false;
    const auto firstPrivate = std::ranges::find_if_not(layout.columns, isPublic);
    return std::any_of(firstPrivate, layout.columns.end(), isPublic);
}

bool repeatsHeader(const Grid& grid, const Grid::Row& row, const Grid::Row& header) {
    const auto isSame = [&](const Grid::Cell& cell, const Grid::Cell& heading) {
        return cell.column == heading.column && grid.text(cell) == grid.text(heading);
    };
    return std::ranges::equal(row.cells, header.cells, isSame);
}

// Text copied from a chat comes between two of these.
bool isCodeFence(const Grid& grid, const Grid::Row& row) { return grid.text(row.cells.front()).starts_with("```"); }

class PeopleReader {
public:
    PeopleReader(const Grid& grid, const Layout& layout) : m_grid{grid}, m_layout{layout} {}

    Result<Reading> read() && {
        const auto rows = m_grid.rows().subspan(m_layout.header ? *m_layout.header + 1 : 0);
        m_isMarkedList = m_layout.isList && std::ranges::any_of(rows, [&](const Grid::Row& row) {
                             return afterListMark(cellsOf(m_grid, row, m_layout)[Column::Name]).has_value();
                         });
        for (const Grid::Row& row : rows) {
            if (const Checked taken = take(row); !taken) m_reading.badRows.push_back({row.number, taken.error()});
            if (m_reading.people.size() > limits::rosterPeople)
                return refuse("A roster may hold at most 10,000 people");
        }
        return std::move(m_reading);
    }

private:
    Checked take(const Grid::Row& row) {
        if (isCodeFence(m_grid, row)) return passOver(row);
        if (m_layout.header) {
            const Grid::Row& header = m_grid.rows()[*m_layout.header];
            if (repeatsHeader(m_grid, row, header)) return passOver(row);
            if (mayHaveSlipped(row, header, m_layout))
                return refuse("It has more cells than the header. Put a value that holds a separator in quotes");
        }
        if (row.hasOpenQuote) return refuse("It opens a quotation mark that is never closed");

        Cells cells = cellsOf(m_grid, row, m_layout);
        if (m_isMarkedList) {
            const std::optional<std::string> name = afterListMark(cells[Column::Name]);
            if (!name) return passOver(row);
            cells[Column::Name] = *name;
        }
        Result<Entry> entry = entryOf(std::move(cells), row.number);
        if (!entry) return refusalOf(entry);

        const auto [first, isNew] = m_rowOfName.try_emplace(nameKey(entry->person.name), row.number);
        if (!isNew) return refuse("It repeats the name in row %1", noRule, std::to_string(first->second));
        m_reading.people.push_back(std::move(*entry));
        return {};
    }

    Checked passOver(const Grid::Row& row) {
        m_reading.passedOver.push_back(row.number);
        return {};
    }

    const Grid& m_grid;
    const Layout& m_layout;
    bool m_isMarkedList = false;
    std::unordered_map<std::string, std::size_t> m_rowOfName;
    Reading m_reading;
};

// libcsv's writer quotes every field.
std::string csvField(const std::string& value) {
    if (value.find_first_of(",\"\r\n") == std::string::npos) return value;
    return '"' + QByteArray::fromStdString(value).replace("\"", "\"\"").toStdString() + '"';
}

}  // namespace

Result<Reading> readPeople(const Grid& grid, const Layout& layout) {
    if (grid.rows().empty()) return Reading{};
    if (std::ranges::count(layout.columns, Column::Name) != 1)
        return refuse("Choose the one column that holds the name");
    return PeopleReader{grid, layout}.read();
}

std::string writePublicCsv(const std::vector<Entry>& people) {
    std::string csv = "name,title,pronunciation,pronouns,group,team,role\n";
    for (const auto& [row, person, team, role] : people) {
        for (const auto& value : {person.name, person.title, person.pronunciation, person.pronouns, person.group, team})
            csv += csvField(value) + ',';
        csv += spell(role.value_or(Role::Fighter)) + '\n';
    }
    return csv;
}

}  // namespace layon::roster
