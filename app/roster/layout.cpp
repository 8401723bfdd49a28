#include "app/roster/layout.h"

#include <algorithm>

#include "app/roster/delimited.h"

namespace layon::roster {
namespace {

template <typename Test>
std::optional<std::size_t> firstRow(const Grid& grid, Test test) {
    for (std::size_t index = 0; index < grid.rows().size(); ++index)
        if (test(grid, grid.rows()[index])) return index;
    return std::nullopt;
}

Layout layoutUnder(const Grid& grid, std::optional<std::size_t> header) {
    Layout layout{header, std::vector(grid.width(), Column::Unused)};
    if (!header) return layout;
    for (const Grid::Cell& cell : grid.rows()[*header].cells)
        layout.columns[cell.column] = columnHeaded(grid.text(cell)).value_or(Column::Unused);
    return layout;
}

Guess guessUnderHeader(const Grid& grid, std::size_t header) {
    Guess guess{layoutUnder(grid, header)};
    std::vector<Column>& columns = guess.layout.columns;
    const Grid::Row& row = grid.rows()[header];

    std::vector<std::size_t> exact;
    std::vector<std::size_t> plain;
    for (const Grid::Cell& cell : row.cells)
        if (columns[cell.column] == Column::Name) (isPlainName(grid.text(cell)) ? plain : exact).push_back(cell.column);
    if (!exact.empty())
        for (const std::size_t column : plain) columns[column] = Column::ModernName;

    const std::vector<std::size_t>& claims = exact.empty() ? plain : exact;
    if (claims.size() == 1) return guess;
    guess.doubt =
        refuse("Columns %1 (“%2”) and %3 (“%4”) have an equal claim to be the name", noRule, columnLetters(claims[0]),
               grid.text(row, claims[0]), columnLetters(claims[1]), grid.text(row, claims[1]))
            .value();
    for (const std::size_t column : claims) columns[column] = Column::Unused;
    return guess;
}

bool isMostOf(const Grid& grid, std::ptrdiff_t rows) { return 2 * rows > std::ssize(grid.rows()); }

bool isTable(const Grid& grid) {
    const auto hasSeveralCells = [](const Grid::Row& row) { return row.cells.size() > 1; };
    return isMostOf(grid, std::ranges::count_if(grid.rows(), hasSeveralCells)) || commonSeparator(grid);
}

std::size_t listMarkSize(std::string_view line) {
    for (const std::string_view bullet : {"-", "*", "•"})
        if (line.starts_with(bullet)) return bullet.size();
    const std::size_t digits = line.find_first_not_of("0123456789");
    const bool isNumbered = digits > 0 && digits < line.size() && (line[digits] == '.' || line[digits] == ')');
    return isNumbered ? digits + 1 : 0;
}

}  // namespace

Guess guessLayout(const Grid& grid) {
    if (const auto header = firstRow(grid, hasNameHeading)) return guessUnderHeader(grid, *header);

    const std::optional<std::size_t> header = firstRow(grid, countHeadings);
    if (!header && !isTable(grid)) return {listLayout(grid)};
    return {layoutUnder(grid, header),
            refuse("This is a table with no name heading, such as “SCA Name” or “Name”").value()};
}

Layout listLayout(const Grid& grid) {
    std::vector<std::size_t> filled(grid.width());
    for (const Grid::Row& row : grid.rows())
        for (const Grid::Cell& cell : row.cells) ++filled[cell.column];

    Layout layout = layoutUnder(grid, std::nullopt);
    layout.isList = true;
    if (!filled.empty()) layout.columns[std::ranges::max_element(filled) - filled.begin()] = Column::Name;
    return layout;
}

std::optional<std::string> afterListMark(std::string_view line) {
    const std::size_t markSize = listMarkSize(line);
    if (markSize == 0) return std::nullopt;
    // The line's end is already trimmed, so only white space after the mark can go.
    const std::string_view rest = line.substr(markSize);
    std::string name = tidy(rest);
    if (name.size() == rest.size() && !rest.empty()) return std::nullopt;
    return name;
}

std::optional<char> commonSeparator(const Grid& lines) {
    for (const char separator : separators) {
        const auto holdsIt = [&](const Grid::Row& row) {
            const std::string_view line = lines.text(row.cells.front());
            if (line.find(separator) == std::string_view::npos) return false;
            const std::optional<std::string> name = afterListMark(line);
            return !name || name->find(separator) != std::string::npos;
        };
        if (isMostOf(lines, std::ranges::count_if(lines.rows(), holdsIt))) return separator;
    }
    return std::nullopt;
}

std::string columnLetters(std::size_t column) {
    const char last = static_cast<char>('A' + (column % 26));
    return column < 26 ? std::string{last} : columnLetters((column / 26) - 1) + last;
}

}  // namespace layon::roster
