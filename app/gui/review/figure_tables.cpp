#include "app/gui/review/figure_tables.h"

#include <algorithm>

#include "app/gui/review/career.h"
#include "app/gui/shell/app.h"
#include "app/gui/shell/said.h"
#include "app/reports/request.h"
#include "core/review/headline.h"
#include "core/review/tables.h"
#include "db/matches.h"
#include "db/occasions.h"
#include "db/people.h"

namespace layon::gui {
namespace {

void addLines(RowList::Rows& lines, const review::Table& table) {
    QStringList titles;
    QList<int> shares;
    for (const review::Column& column : table.columns) {
        titles.append(qstring(column.title));
        shares.append(column.share);
    }
    const auto numbers = std::ranges::find_if(table.columns, &review::Column::isNumber);
    const auto firstNumber = static_cast<int>(numbers - table.columns.begin());
    lines.push_back({qstring(table.title), titles, QVariant::fromValue(shares), firstNumber, "", ""});
    for (const review::Row& row : table.rows) {
        QStringList cells;
        for (const std::string& cell : row.cells) cells.append(qstring(cell));
        lines.push_back(
            {"", cells, QVariant::fromValue(shares), firstNumber, qstring(row.personId), qstring(row.matchId)});
    }
}

}  // namespace

struct FigureTables::Counted {
    std::string title;
    std::vector<review::Table> tables;
};

void FigureTables::countMatch(const QString& id) {
    count([id](db::Archive& archive) {
        return db::loadMatch(archive, id.toStdString()).map([](const Match& match) {
            return Counted{review::titleOf(match.setup(), qtTranslate()),
                           review::matchTables(match, review::figuresOf(match, qtTranslate()), qtTranslate())};
        });
    });
}

void FigureTables::countEvent(const QString& id) {
    count([id](db::Archive& archive) -> db::Attempt<Counted> {
        const auto event = db::occasionWithId(archive, id.toStdString());
        if (!event) return db::failureOf(event);
        const auto played = reports::matchesOfEvent(archive, event->id);
        if (!played) return db::failureOf(played);
        return Counted{event->name, review::eventTables(played->matches, played->unreadable, qtTranslate())};
    });
}

void FigureTables::countCareer(const QString& personId) {
    count([personId](db::Archive& archive) -> db::Attempt<Counted> {
        const auto person = db::personWithId(archive, personId.toStdString());
        if (!person) return db::failureOf(person);
        const auto career = careerOf(archive, person->id);
        if (!career) return db::failureOf(career);
        return Counted{person->name, review::careerTables(*career, qtTranslate())};
    });
}

void FigureTables::count(const std::function<db::Attempt<Counted>(db::Archive&)>& work) {
    m_errands.runOnArchive(work, [this](const db::Attempt<Counted>& done) {
        RowList::Rows lines;
        if (done)
            for (const review::Table& table : done->tables) addLines(lines, table);
        m_lines->show(lines);
        m_title = done ? qstring(done->title) : QString{};
        m_problem = done ? QString{} : done.error().message;
        m_isCounted = true;
        emit counted();
    });
}

}  // namespace layon::gui

#include "moc_figure_tables.cpp"
