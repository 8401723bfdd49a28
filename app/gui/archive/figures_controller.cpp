#include "app/gui/archive/figures_controller.h"

#include <algorithm>

#include "app/gui/archive/career.h"
#include "app/gui/shell/said.h"
#include "app/reports/request.h"
#include "core/review/headline.h"
#include "core/review/tables.h"
#include "db/matches.h"
#include "db/occasions.h"
#include "db/people.h"

namespace layon::gui {
namespace {

void addLines(std::vector<FigureLine>& lines, const review::Table& table) {
    QStringList titles;
    QList<int> shares;
    for (const review::Column& column : table.columns) {
        titles.append(qstring(column.title));
        shares.append(column.share);
    }
    const auto numbers = std::ranges::find_if(table.columns, &review::Column::isNumber);
    const auto firstNumber = static_cast<int>(numbers - table.columns.begin());
    lines.push_back({qstring(table.title), titles, shares, firstNumber});

    for (const review::Row& row : table.rows) {
        QStringList cells;
        for (const std::string& cell : row.cells) cells.append(sentence(cell));
        QStringList subject = cells.mid(0, firstNumber);
        subject.removeAll(QString{});
        QStringList figures;
        for (qsizetype column = firstNumber; column < cells.size(); ++column)
            figures << FiguresController::tr("%1: %2").arg(titles[column], cells[column]).replace(u' ', QChar::Nbsp);
        lines.push_back({{},
                         cells,
                         shares,
                         firstNumber,
                         subject.join(" · "),
                         figures.join(" · "),
                         qstring(row.personId),
                         qstring(row.matchId)});
    }
}

using Counted = std::tuple<std::string, std::vector<FigureLine>>;  // A title, and the lines.

Counted countedAs(const std::string& title, const std::vector<review::Table>& tables) {
    std::vector<FigureLine> lines;
    for (const review::Table& table : tables) addLines(lines, table);
    return {title, lines};
}

db::Attempt<Counted> figuresOfMatch(const jobs::Workplace& place, const std::string& id) {
    return db::loadMatch(*place.archive, id).map([](const Match& match) {
        return countedAs(review::titleOf(match.setup(), qtTranslate()),
                         review::matchTables(match, review::figuresOf(match, qtTranslate()), qtTranslate()));
    });
}

db::Attempt<Counted> figuresOfOccasion(const jobs::Workplace& place, const std::string& id) {
    const auto occasion = db::occasionWithId(*place.archive, id);
    if (!occasion) return db::failureOf(occasion);
    const auto played = reports::matchesOfOccasion(*place.archive, occasion->id);
    if (!played) return db::failureOf(played);
    return countedAs(occasion->name,
                     review::occasionTables(played->matches, played->teams, played->unreadable, qtTranslate()));
}

db::Attempt<Counted> figuresOfCareer(const jobs::Workplace& place, const std::string& personId) {
    const auto person = db::personWithId(*place.archive, personId);
    if (!person) return db::failureOf(person);
    const auto career = careerOf(*place.archive, person->id);
    if (!career) return db::failureOf(career);
    return countedAs(person->name, review::careerTables(*career, qtTranslate()));
}

}  // namespace

template <auto work>
void FiguresController::count(const QString& id) {
    m_job.run<work>(jobs::Access::Reads, {id.toStdString()}, [this](const db::Attempt<Counted>& done) {
        const auto [title, lines] = done.value_or(Counted{});
        m_lines->show(lines);
        m_title = qstring(title);
        m_problem = done ? QString{} : done.error().message;
        m_isCounted = true;
        emit counted();
    });
}

void FiguresController::countMatch(const QString& id) { count<figuresOfMatch>(id); }

void FiguresController::countOccasion(const QString& id) { count<figuresOfOccasion>(id); }

void FiguresController::countCareer(const QString& personId) { count<figuresOfCareer>(personId); }

}  // namespace layon::gui

#include "moc_figures_controller.cpp"
