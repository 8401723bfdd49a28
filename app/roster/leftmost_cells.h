#pragma once

#include <QByteArray>
#include <optional>

namespace layon::roster {

// A sheet's XML with only the first dozen cells of each row, if it has more than `rows` rows and that leaves out most
// of it. It goes by the tags as spreadsheets write them, so it is a first look and never the reading.
std::optional<QByteArray> leftmostCells(const QByteArray& sheet, std::size_t rows);

}  // namespace layon::roster
