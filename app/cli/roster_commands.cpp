#include <QDate>
#include <optional>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/roster/people.h"
#include "app/roster/sheet.h"
#include "app/roster/store.h"
#include "core/text/text.h"

namespace layon::cli {
namespace {

Result<roster::Reading> readAsGuessed(const QString& file) {
    const Result<roster::Sheet> sheet =
        roster::readRosterFile(file).and_then([](const std::string& bytes) { return roster::readSheet(bytes); });
    if (!sheet) return refusalOf(sheet);
    if (sheet->guess.doubt) return Refused{*sheet->guess.doubt};
    if (sheet->remark) tell(file, 0, QString::fromStdString(say(*sheet->remark)));
    return roster::readPeople(sheet->grid, sheet->guess.layout);
}

// Tells the user of every row that is left out. Gives nothing, once they know why, if there is no one to take.
std::optional<roster::Reading> readRoster(const QString& file) {
    Result<roster::Reading> reading = readAsGuessed(file);
    if (!reading) {
        failAt(file, 0, reading.error());
        return std::nullopt;
    }
    for (const auto& [row, cause] : reading->badRows)
        tell(file, 0, QStringLiteral("Row %1 is left out. %2").arg(row).arg(QString::fromStdString(explain(cause))));

    QStringList passedOver;
    for (const std::size_t row : reading->passedOver) passedOver += QString::number(row);
    if (!passedOver.isEmpty()) tell(file, 0, "These lines are not taken as names: " + passedOver.join(", "));

    if (!reading->people.empty()) return std::move(*reading);
    failAt(file, 0, "The roster has no people in it");
    return std::nullopt;
}

Status statusOf(const roster::Reading& reading) { return reading.badRows.empty() ? Status::Success : Status::Refused; }

// The event of that name (and date, if one is given), which is made if there is none.
db::Attempt<Occasion> occasionNamed(db::Archive& archive, const std::string& name, const std::string& date) {
    const auto occasions = db::listOccasions(archive);
    if (!occasions) return db::failureOf(occasions);
    std::vector<Occasion> found;
    for (const db::OccasionSummary& each : *occasions)
        if (nameKey(each.occasion.name) == nameKey(name) && (date.empty() || each.occasion.date == date))
            found.push_back(each.occasion);
    if (found.size() > 1) return db::Failed{{.message = "Several events have that name: choose one with --date"}};
    return found.empty() ? db::saveOccasion(archive, {.name = name, .date = date}) : found.front();
}

}  // namespace

Status checkRoster(const Call& call) {
    const std::optional<roster::Reading> reading = readRoster(call.arguments.first());
    if (!reading) return Status::Refused;
    print(roster::writePublicCsv(reading->people));
    return statusOf(*reading);
}

Status importRoster(const Call& call) {
    const std::string occasionName = roster::tidy(call.value("into").toStdString());
    const QString date = call.value("date");
    if ((call.has("date") || call.has("into")) && occasionName.empty()) return wrongCall("Name the event with --into");
    if (call.has("date") && QDate::fromString(date, Qt::ISODate).toString(Qt::ISODate) != date)
        return wrongCall("Write --date as year-month-day, such as 2026-09-12");

    const std::optional<roster::Reading> reading = readRoster(call.arguments.first());
    if (!reading) return Status::Refused;
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto occasion = occasionName.empty() ? Occasion{} : occasionNamed(*archive, occasionName, date.toStdString());
    if (!occasion) return fail(occasion.error().message);

    const auto newcomers = roster::storePeople(*archive, occasion->id, reading->people);
    if (!newcomers) return fail(newcomers.error().message);
    printLine(QStringLiteral("%1 stored, %2 new").arg(reading->people.size()).arg(*newcomers).toStdString());
    return statusOf(*reading);
}

}  // namespace layon::cli
