#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/refusal.h"

namespace layon::roster {

// A sheet's cells, whatever form it came in. Blank cells and rows take no room, and the others share one buffer.
class Grid {
public:
    struct Cell {
        std::uint32_t column;
        std::uint32_t start;
        std::uint32_t size;
    };

    struct Row {
        std::size_t number = 0;   // From 1, as in a spreadsheet.
        std::vector<Cell> cells;  // From left to right.
        std::size_t fields = 0;   // In delimited text, how many cells the row has, blank ones included.
        bool hasOpenQuote = false;
        std::size_t indent = 0;  // In delimited text, the white space before it. A tab is four.
    };

    // A row is its cells, added from left to right, and then its end. Both refuse a sheet past the limits.
    Checked addCell(std::size_t column, std::string_view text);
    Checked endRow(std::size_t number, std::size_t fields = 0, bool hasOpenQuote = false, std::size_t indent = 0);
    void abandonRow();

    // Once every row is in.
    void removeCells(const std::function<bool(const Row& row, const Cell& cell)>& isUnwanted);

    // A workbook's merged cell: its text stands in its first row, and holds for those below.
    void mergeDown(std::size_t column, std::size_t firstRow, std::size_t lastRow);
    std::string_view textMergedInto(const Row& row, std::size_t column) const;

    std::size_t bytes() const { return m_text.size(); }
    std::span<const Row> rows() const { return m_rows; }
    std::size_t width() const { return m_width; }
    std::string_view text(const Cell& cell) const { return {m_text.data() + cell.start, cell.size}; }
    std::string_view text(const Row& row, std::size_t column) const;

private:
    std::string m_text;
    std::vector<Row> m_rows;
    std::vector<Cell> m_rowInHand;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_merged;  // First rows, by column and last row.
    std::size_t m_width = 0;
};

// Without the white space at its ends or the invisible characters that pasting leaves, and with plain spaces for
// non-breaking ones.
std::string tidy(std::string_view text);

}  // namespace layon::roster
