#include "app/roster/header.h"

#include "app/roster/headings.h"
#include "app/roster/words.h"

namespace layon::roster {
namespace {

// How many of its cells say which kind of name, or which part of one.
std::ptrdiff_t qualifiersIn(const Grid& grid, const Grid::Row& row) {
    constexpr std::string_view kinds = "modern mundane legal real sca society persona first last given family surname";
    const auto saysWhich = [&](const Grid::Cell& cell) {
        Words words = wordsOf(grid.text(cell).substr(0, 80));
        std::erase_if(words,
                      [](const std::string& word) { return isIn(word, "name names details information info in the"); });
        return allIn(words, kinds);
    };
    return std::ranges::count_if(row.cells, saysWhich);
}

// One such word among others may be someone's name, unless it says that the names below are legal ones.
bool continuesHeader(const Grid& grid, const Grid::Row& row, bool hasSocietyName) {
    const std::ptrdiff_t qualifiers = qualifiersIn(grid, row);
    if (qualifiers != 1 || hasSocietyName) return qualifiers > 1;
    const auto isModern = [&](const Grid::Cell& cell) { return headingOf(grid.text(cell)).naming == Naming::Modern; };
    return row.cells.size() == 1 || std::ranges::any_of(row.cells, isModern);
}

// A heading that spans columns is written only in the first of them.
std::vector<std::string> joinRows(const Grid& grid, const Grid::Row& upper, const Grid::Row& lower) {
    std::vector<std::string> headings(grid.width());
    std::string_view spanning;
    for (std::size_t column = 0; column < grid.width(); ++column) {
        const std::string_view above = grid.text(upper, column);
        const std::string_view below = grid.text(lower, column);
        if (!above.empty()) spanning = above;
        const Heading own = headingOf(below);
        if (below.empty())
            headings[column] = above;
        else if (spanning.empty() || (own.isKnown && own.naming == Naming::None) ||
                 (own.isSure && own.naming == Naming::Society && headingOf(spanning).naming != Naming::Modern))
            headings[column] = below;
        else
            headings[column] = std::string{spanning.substr(0, 200)} + ' ' + std::string{below};
    }
    return headings;
}

// Most rows can be told without reading their words.
bool mayNameNames(const Grid& grid, const Grid::Row& row) {
    return std::ranges::any_of(row.cells, [&](const Grid::Cell& cell) {
        const std::string_view text = grid.text(cell);
        return std::ranges::any_of(std::array{"ame", "AME", "ersona", "ERSONA"},
                                   [&](const char* part) { return text.find(part) != std::string_view::npos; });
    });
}

}  // namespace

HeadingCount countHeadings(const Grid& grid, const Grid::Row& row) {
    // Reading words is slow, and far down a long sheet only a name's heading can matter.
    constexpr std::size_t rowsAtTheTop = 200;
    HeadingCount count;
    if (row.number > rowsAtTheTop && !mayNameNames(grid, row)) return count;
    for (const Grid::Cell& cell : row.cells) {
        const Heading heading = headingOf(grid.text(cell));
        const bool isName = heading.naming != Naming::None;
        if (heading.isKnown && heading.naming != Naming::Crowd) ++count.known;
        if (heading.isSure) ++count.sure;
        count.hasName = count.hasName || isName;
        count.hasSureName = count.hasSureName || (isName && heading.isSure);
        count.hasSocietyName = count.hasSocietyName || heading.naming == Naming::Society;
    }
    return count;
}

std::optional<Header> findHeader(const Grid& grid) {
    const auto rows = grid.rows();
    std::optional<std::size_t> named;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!mayNameNames(grid, rows[index])) continue;
        const HeadingCount count = countHeadings(grid, rows[index]);
        // Below another header it may be someone's answer, such as "no SCA name yet".
        const bool isHeader = named ? isAnotherHeader(grid, rows[index]) : count.sure > 0;
        if (count.hasSocietyName && isHeader) return headerAt(grid, index);
        if (count.hasSureName && !named) named = index;
    }
    if (named) return headerAt(grid, *named);

    bool isFirstWide = true;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const HeadingCount count = countHeadings(grid, rows[index]);
        const bool isWide = rows[index].cells.size() > 1;
        const bool isLabel = !isWide && grid.text(rows[index].cells.front()).ends_with(':');
        const bool namesByWords = isWide && isFirstWide && count.hasName && (count.known > 1 || count.hasSocietyName);
        if ((count.sure > 0 && !isLabel) || count.hasSureName || namesByWords) return headerAt(grid, index);
        isFirstWide = isFirstWide && !isWide;
    }
    return std::nullopt;
}

Header headerAt(const Grid& grid, std::size_t index) {
    const auto rows = grid.rows();
    const bool isSociety = countHeadings(grid, rows[index]).hasSocietyName;
    if (index + 1 < rows.size() && continuesHeader(grid, rows[index + 1], isSociety))
        return {index, index + 1, joinRows(grid, rows[index], rows[index + 1])};
    if (index > 0) {
        const Grid::Row& above = rows[index - 1];
        const bool hasGap = std::ranges::any_of(above.cells, [&](const Grid::Cell& cell) {
            return grid.text(rows[index], cell.column).empty() && headingOf(grid.text(cell)).isSure;
        });
        if (isSociety ? hasGap && above.cells.size() > 1 : qualifiersIn(grid, above) > 0)
            return {index - 1, index, joinRows(grid, above, rows[index])};
    }
    Header header{index, index, std::vector<std::string>(grid.width())};
    for (const Grid::Cell& cell : rows[index].cells) header.headings[cell.column] = grid.text(cell);
    return header;
}

bool isAnotherHeader(const Grid& grid, const Grid::Row& row) {
    if (!mayNameNames(grid, row)) return false;
    const HeadingCount count = countHeadings(grid, row);
    return count.hasSureName && (count.sure > 1 || 2 * count.known > row.cells.size());
}

}  // namespace layon::roster
