#include "app/reports/columns.h"

#include <QFontMetricsF>
#include <algorithm>
#include <numeric>

#include "app/reports/words.h"

namespace layon::reports {
namespace {

double sum(const std::vector<double>& widths) { return std::accumulate(widths.begin(), widths.end(), 0.0); }

double widestWord(const QFontMetricsF& metrics, const std::string& text) {
    double widest = 0;
    for (const QString& word : qstring(text).split(' ')) widest = std::max(widest, metrics.horizontalAdvance(word));
    return widest;
}

}  // namespace

std::vector<double> sharedWidths(const review::Table& table, double width) {
    std::vector<double> widths(table.columns.size());
    std::ranges::transform(table.columns, widths.begin(), &review::Column::share);
    const double shares = sum(widths);
    for (double& each : widths) each *= width / shares;
    return widths;
}

std::vector<double> fittedWidths(const review::Table& table, double width, double padding, const QFont& titleFont,
                                 const QFont& cellFont) {
    const QFontMetricsF titles{titleFont};
    const QFontMetricsF cells{cellFont};
    std::vector<double> wanted;
    for (const review::Column& column : table.columns) {
        double widest = widestWord(titles, column.title);
        for (const review::Row& row : table.rows)
            widest = std::max(widest, cells.horizontalAdvance(qstring(row.cells[wanted.size()])));
        wanted.push_back(widest + padding);
    }
    if (sum(wanted) <= width) {
        std::ranges::transform(wanted, sharedWidths(table, width - sum(wanted)), wanted.begin(), std::plus{});
        return wanted;
    }

    // The narrow columns keep their width, and the wide ones share what is left.
    std::vector<double> ascending = wanted;
    std::ranges::sort(ascending);
    double left = width;
    double most = 0;
    for (std::size_t index = 0; index < ascending.size(); ++index) {
        most = left / static_cast<double>(ascending.size() - index);
        if (ascending[index] > most) break;
        left -= ascending[index];
    }
    for (double& each : wanted) each = std::min(each, most);
    return wanted;
}

}  // namespace layon::reports
