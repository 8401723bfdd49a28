#include "app/roster/grid.h"

#include <QString>
#include <algorithm>
#include <utility>

#include "app/roster/limits.h"

namespace layon::roster {
namespace {

bool isTidyAscii(std::string_view text) {
    if (text.front() == ' ' || text.back() == ' ') return false;
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

// The joiners, U+200C and U+200D, are kept: some scripts spell with them.
bool isInvisible(char16_t unit) {
    const bool isControl = QChar::category(char32_t{unit}) == QChar::Other_Control && !QChar::isSpace(unit);
    const bool setsDirection = unit == 0x200E || unit == 0x200F || (unit >= 0x202A && unit <= 0x202E);
    return isControl || setsDirection || unit == 0x00AD || unit == 0x200B || unit == 0x2060 || unit == 0xFEFF;
}

bool isNonBreakingSpace(char16_t unit) { return unit == 0x00A0 || unit == 0x2007 || unit == 0x202F; }

}  // namespace

std::string tidy(std::string_view text) {
    if (text.empty() || isTidyAscii(text)) return std::string{text};
    std::u16string units = QString::fromUtf8(QByteArrayView{text}).toStdU16String();
    std::erase_if(units, isInvisible);
    std::ranges::replace_if(units, isNonBreakingSpace, u' ');
    return QStringView{units}.trimmed().toUtf8().toStdString();
}

Checked Grid::addCell(std::size_t column, std::string_view text) {
    const std::string tidied = tidy(text);
    if (tidied.empty()) return {};
    if (column >= limits::rosterColumns) return refuse("A roster may have at most 16,384 columns");
    // A workbook can repeat one long string in every cell.
    if (m_text.size() + tidied.size() > limits::unpackedWorkbookBytes)
        return refuse("A roster's text may come to at most 64 MiB");

    m_rowInHand.push_back({static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(m_text.size()),
                           static_cast<std::uint32_t>(tidied.size())});
    m_text += tidied;
    return {};
}

Checked Grid::endRow(std::size_t number, std::size_t fields, bool hasOpenQuote, std::size_t indent) {
    if (m_rowInHand.empty()) return {};
    if (m_rows.size() == limits::rosterRows)
        return refuse("A roster may hold at most 10,000 people, and this one has more than 20,000 rows");

    m_width = std::max<std::size_t>(m_width, m_rowInHand.back().column + 1);
    m_rows.push_back({number, std::exchange(m_rowInHand, {}), fields, hasOpenQuote, indent});
    return {};
}

void Grid::abandonRow() {
    if (!m_rowInHand.empty()) m_text.resize(m_rowInHand.front().start);
    m_rowInHand.clear();
}

void Grid::removeCells(const std::function<bool(const Row&, const Cell&)>& isUnwanted) {
    for (Row& row : m_rows) std::erase_if(row.cells, [&](const Cell& cell) { return isUnwanted(row, cell); });
    std::erase_if(m_rows, [](const Row& row) { return row.cells.empty(); });
}

void Grid::mergeDown(std::size_t column, std::size_t firstRow, std::size_t lastRow) {
    if (lastRow > firstRow) m_merged[{column, lastRow}] = firstRow;
}

std::string_view Grid::textMergedInto(const Row& row, std::size_t column) const {
    const auto merged = m_merged.lower_bound({column, row.number});
    if (merged == m_merged.end() || merged->first.first != column || merged->second >= row.number) return {};
    const auto first = std::ranges::lower_bound(m_rows, merged->second, {}, &Row::number);
    return first->number == merged->second ? text(*first, column) : std::string_view{};
}

std::string_view Grid::text(const Row& row, std::size_t column) const {
    const auto cell = std::ranges::lower_bound(row.cells, column, {}, &Cell::column);
    return cell != row.cells.end() && cell->column == column ? text(*cell) : std::string_view{};
}

}  // namespace layon::roster
