#include "app/roster/layout.h"

#include <functional>
#include <map>
#include <set>

#include "app/roster/headings.h"
#include "app/roster/lists.h"
#include "app/roster/words.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

Refusal noNameHeading() { return refuse("This is a table with no name heading, such as “SCA Name” or “Name”").value(); }

class Planner {
public:
    Planner(const Grid& grid, const Choices& choices, Layout& layout)
        : m_grid{grid}, m_choices{choices}, m_layout{layout}, m_holdsWords(grid.width()) {
        m_texts = layout.header ? layout.header->headings : std::vector<std::string>(grid.width());
        for (const std::string& text : m_texts) m_headings.push_back(headingOf(text));
        for (const Grid::Row& row : grid.rows().subspan(layout.header ? layout.header->last + 1 : 0))
            for (const Grid::Cell& cell : row.cells)
                if (!m_holdsWords[cell.column]) m_holdsWords[cell.column] = mayBeName(grid.text(cell));
    }

    void plan() {
        const std::vector<std::size_t> starts = blockStarts();
        for (std::size_t index = 0; index < starts.size(); ++index) {
            Block block{starts[index], index + 1 < starts.size() ? starts[index + 1] : m_grid.width()};
            takeChoices(block);
            guessNames(block);
            guessDetails(block);
            if (starts.size() > 1) block.team = labelOf(block);
            m_layout.blocks.push_back(std::move(block));
        }
    }

private:
    static bool mayBeName(std::string_view text) {
        const bool hasLetters = text.find_first_not_of("0123456789 -+/.,:#()?") != std::string_view::npos;
        return hasLetters && !allIn(wordsOf(text.substr(0, 20)), "y n yes no x true false a");
    }

    std::vector<std::size_t> blockStarts() const {
        if (!m_choices.sideBySide) return {0};
        std::vector<std::size_t> starts;
        const auto first = std::ranges::find_if(m_headings, &Heading::isKnown);
        const std::string key = first == m_headings.end() ? "" : nameKey(m_texts[first - m_headings.begin()]);
        for (std::size_t column = 0; column < m_texts.size() && !key.empty(); ++column)
            if (nameKey(m_texts[column]) == key) starts.push_back(column);
        if (starts.size() < 2) {
            std::set<std::size_t> names;
            for (const auto& [column, meaning] : m_choices.columns)
                if (meaning == Column::Name && column < m_grid.width()) names.insert(column);
            starts.assign(names.begin(), names.end());
        }
        if (starts.empty()) starts.push_back(0);

        // Each block has as many columns before that one as the first has.
        const auto firstUsed = std::ranges::find_if(m_texts, [](const std::string& text) { return !text.empty(); });
        const std::size_t lead = starts.front() - std::min<std::size_t>(starts.front(), firstUsed - m_texts.begin());
        for (std::size_t index = starts.size() - 1; index > 0; --index)
            starts[index] -= std::min(lead, starts[index] - starts[index - 1] - 1);
        starts.front() = 0;
        return starts;
    }

    // What is chosen in one block holds for the column with that heading in the others.
    void takeChoices(Block& block) {
        const auto isInside = [&](std::size_t column) { return column >= block.begin && column < block.end; };
        for (const bool ownChoices : {true, false}) {
            for (const auto& [column, meaning] : m_choices.columns) {
                if (column >= m_grid.width() || isInside(column) != ownChoices) continue;
                std::size_t own = ownChoices ? column : block.begin;
                while (!ownChoices && own < block.end && (m_texts[own].empty() || m_texts[own] != m_texts[column]))
                    ++own;
                if (own < block.end && m_chosen.insert(own).second) block.sources.push_back({own, meaning, true});
            }
        }
    }

    static bool has(const Block& block, Column meaning) {
        return std::ranges::count(block.sources, meaning, &Source::meaning) > 0;
    }

    void guessNames(Block& block) {
        std::map<Naming, std::vector<std::size_t>> found;
        for (std::size_t column = block.begin; column < block.end; ++column) {
            const Heading& heading = m_headings[column];
            const bool isIdle = !heading.isSure && !m_holdsWords[column];  // Such as "SCA member?"
            if (!m_chosen.contains(column) && !isIdle) found[heading.naming].push_back(column);
        }
        std::vector<std::size_t>& society = found[Naming::Society];
        const auto isSure = [&](std::size_t column) { return m_headings[column].isSure; };
        if (std::ranges::any_of(society, isSure)) std::erase_if(society, std::not_fn(isSure));

        const bool hasModern = has(block, Column::ModernName);
        const auto takeAsModern = [&](Naming naming) {
            const auto isPart = [&](std::size_t column) {
                return anyIn(wordsOf(m_texts[column]), "first last middle given family surname forename");
            };
            if (hasModern) return;
            for (const std::size_t column : found[naming])
                block.sources.push_back({column, Column::ModernName, isPart(column)});
        };
        takeAsModern(Naming::Modern);
        if (has(block, Column::Name) || society.size() == 1) {
            if (!has(block, Column::Name)) block.sources.push_back({society.front(), Column::Name});
            takeAsModern(Naming::Plain);
            takeAsModern(Naming::Part);
            return;
        }

        // One heading may span both kinds of name.
        for (const std::size_t column : found[Naming::Plain])
            if (const std::size_t next = column + 1;
                next < block.end && m_texts[next].empty() && m_holdsWords[next] && !m_chosen.contains(next))
                found[Naming::Unsure].push_back(next);

        std::vector<std::size_t> claims = society;
        if (society.empty())
            for (const Naming naming : {Naming::Plain, Naming::Crowd, Naming::Part, Naming::Unsure})
                claims.insert(claims.end(), found[naming].begin(), found[naming].end());
        std::ranges::sort(claims);
        if (claims.size() == 1 && found[Naming::Part].empty() && found[Naming::Unsure].empty())
            block.sources.push_back({claims.front(), Column::Name});
        else if (!m_layout.doubt)
            m_layout.doubt = doubtAbout(claims);
    }

    Refusal doubtAbout(const std::vector<std::size_t>& claims) const {
        if (claims.empty()) return noNameHeading();
        const std::string letters = columnLetters(claims[0]);
        const std::string heading = excerpt(m_texts[claims[0]]);
        if (claims.size() > 1 && m_texts[claims[1]].empty())
            return refuse(
                       "Column %1 has no heading, so it is ambiguous whether it or column %2 (“%3”) has the public "
                       "name",
                       noRule, columnLetters(claims[1]), letters, heading)
                .value();
        if (claims.size() == 1)
            return refuse("Column %1 (“%2”) may hold legal names, so it is ambiguous which name is public", noRule,
                          letters, heading)
                .value();
        const bool isEqual = m_headings[claims[0]].naming == m_headings[claims[1]].naming &&
                             m_headings[claims[0]].naming != Naming::Part;
        const std::string otherLetters = columnLetters(claims[1]);
        const std::string otherHeading = excerpt(m_texts[claims[1]]);
        if (isEqual)
            return refuse("Columns %1 (“%2”) and %3 (“%4”) have an equal claim to be the name", noRule, letters,
                          heading, otherLetters, otherHeading)
                .value();
        return refuse("Columns %1 (“%2”) and %3 (“%4”) may hold legal names, so it is ambiguous which name is public",
                      noRule, letters, heading, otherLetters, otherHeading)
            .value();
    }

    // A column whose heading is sure leaves no room for one that only has the word.
    void guessDetails(Block& block) {
        std::set<Column> settled;
        for (const Source& source : block.sources) settled.insert(source.meaning);
        for (const bool sure : {true, false}) {
            std::set<Column> found;
            for (std::size_t column = block.begin; column < block.end; ++column) {
                const Heading& heading = m_headings[column];
                if (heading.column == Column::Unused || heading.isSure != sure || m_chosen.contains(column) ||
                    settled.contains(heading.column))
                    continue;
                block.sources.push_back({column, heading.column, heading.column == Column::Notes});
                found.insert(heading.column);
            }
            settled.merge(found);
        }
    }

    // What stands above a block's header, or in place of its name heading.
    std::string labelOf(const Block& block) const {
        if (!m_layout.header) return {};
        const auto name = std::ranges::find(block.sources, Column::Name, &Source::meaning);
        if (name != block.sources.end() && m_headings[name->column].naming == Naming::None)
            return m_texts[name->column];
        if (m_layout.header->first == 0) return {};
        const Grid::Row& above = m_grid.rows()[m_layout.header->first - 1];
        for (std::size_t column = block.begin; column < block.end && above.cells.size() > 1; ++column)
            if (const std::string_view label = m_grid.text(above, column); !label.empty()) return std::string{label};
        return {};
    }

    const Grid& m_grid;
    const Choices& m_choices;
    Layout& m_layout;
    std::vector<std::string> m_texts;
    std::vector<Heading> m_headings;
    std::vector<bool> m_holdsWords;
    std::set<std::size_t> m_chosen;
};

Block fullestColumn(const Grid& grid) {
    std::vector<std::size_t> filled(grid.width());
    for (const Grid::Row& row : grid.rows())
        for (const Grid::Cell& cell : row.cells) ++filled[cell.column];
    const auto fullest = static_cast<std::size_t>(std::ranges::max_element(filled) - filled.begin());
    return {0, grid.width(), {{fullest, Column::Name}}};
}

bool isTable(const Grid& grid) {
    const auto hasSeveralCells = [](const Grid::Row& row) { return row.cells.size() > 1; };
    return 2 * std::ranges::count_if(grid.rows(), hasSeveralCells) > std::ssize(grid.rows()) || commonSeparator(grid);
}

}  // namespace

std::vector<Column> Layout::meanings(std::size_t width) const {
    std::vector columns(width, Column::Unused);
    for (const Block& block : blocks)
        for (const Source& source : block.sources) columns[source.column] = source.meaning;
    return columns;
}

std::optional<Header> chosenHeader(const Sheet& sheet, const Choices& choices) {
    if (!choices.headerRow) return choices.asList ? std::nullopt : findHeader(sheet.grid);
    const auto rows = sheet.grid.rows();
    const auto row = std::ranges::lower_bound(rows, *choices.headerRow, {}, &Grid::Row::number);
    if (*choices.headerRow == 0 || row == rows.end()) return std::nullopt;
    return headerAt(sheet.grid, static_cast<std::size_t>(row - rows.begin()));
}

Layout layoutOf(const Sheet& sheet, std::optional<Header> header, const Choices& choices) {
    const Grid& grid = sheet.grid;
    Layout layout{std::move(header)};
    if (grid.rows().empty()) return layout;
    const bool isPlainList = !layout.header && choices.columns.empty() && !sheet.isTable && !isTable(grid);
    if (choices.asList || isPlainList) {
        layout.blocks = {fullestColumn(grid)};
        layout.isList = true;
        return layout;
    }
    Planner{grid, choices, layout}.plan();
    layout.isList = grid.width() == 1 && isMostlyMarked(grid);
    return layout;
}

std::string columnLetters(std::size_t column) {
    const char last = static_cast<char>('A' + (column % 26));
    return column < 26 ? std::string{last} : columnLetters((column / 26) - 1) + last;
}

}  // namespace layon::roster
