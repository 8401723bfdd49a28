#include "app/roster/leftmost_cells.h"

#include <string_view>

namespace layon::roster {
namespace {

constexpr int cellsKept = 12;
constexpr std::string_view cellEnd = "</c>";
constexpr std::string_view rowEnd = "</row>";

std::string_view startOf(std::string_view row) {
    std::size_t end = 0;
    for (int cell = 0; cell < cellsKept; ++cell) {
        const std::size_t found = row.find(cellEnd, end);
        if (found == std::string_view::npos) return row;
        end = found + cellEnd.size();
    }
    return row.substr(0, end);
}

}  // namespace

std::optional<QByteArray> leftmostCells(const QByteArray& sheet, std::size_t rows) {
    std::string_view rest{sheet.constData(), static_cast<std::size_t>(sheet.size())};
    QByteArray kept;
    std::size_t found = 0;
    for (std::size_t end = rest.find(rowEnd); end != std::string_view::npos; end = rest.find(rowEnd), ++found) {
        kept.append(QByteArrayView{startOf(rest.substr(0, end))}).append(QByteArrayView{rowEnd});
        rest.remove_prefix(end + rowEnd.size());
    }
    if (found <= rows || kept.size() > sheet.size() / 2) return std::nullopt;
    return kept.append(QByteArrayView{rest});
}

}  // namespace layon::roster
