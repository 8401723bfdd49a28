#include "app/cli/named_occasion.h"

#include <QDate>

#include "app/roster/grid.h"
#include "core/text/text.h"
#include "db/occasions.h"

namespace layon::cli {

QString faultInOccasion(const Call& call, const QString& option) {
    const QString date = call.value("date");
    if ((call.has("date") || call.has(option)) && roster::tidy(call.value(option).toStdString()).empty())
        return "Name the event with --" + option;
    if (call.has("date") && QDate::fromString(date, Qt::ISODate).toString(Qt::ISODate) != date)
        return "Write --date as year-month-day, such as 2026-09-12";
    return {};
}

db::Attempt<Occasion> occasionIn(const Call& call, const QString& option, db::Archive& archive) {
    Occasion named{.name = roster::tidy(call.value(option).toStdString()), .date = call.value("date").toStdString()};
    if (named.name.empty()) return named;
    const auto occasions = db::listOccasions(archive);
    if (!occasions) return db::failureOf(occasions);
    std::vector<Occasion> found;
    for (const db::OccasionSummary& each : *occasions)
        if (nameKey(each.occasion.name) == nameKey(named.name) &&
            (named.date.empty() || each.occasion.date == named.date))
            found.push_back(each.occasion);
    if (found.size() > 1) return db::Failed{{.message = "Several events have that name: choose one with --date"}};
    return found.empty() ? named : found.front();
}

}  // namespace layon::cli
