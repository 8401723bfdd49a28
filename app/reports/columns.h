#pragma once

#include <QFont>
#include <vector>

#include "core/review/tables.h"

// How a printed table's width is shared among its columns.
namespace layon::reports {

// By each column's share, as suits one that is to be written in.
std::vector<double> sharedWidths(const review::Table& table, double width);

// So that as few cells as can be are wrapped. Each column gets `padding` besides its text.
std::vector<double> fittedWidths(const review::Table& table, double width, double padding, const QFont& titleFont,
                                 const QFont& cellFont);

}  // namespace layon::reports
