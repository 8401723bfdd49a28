#include <QDateTime>
#include <algorithm>
#include <map>

#include "core/text/text.h"
#include "db/sql/transaction.h"
#include "db/tables/copies.h"
#include "db/tables/erasing.h"
#include "db/tables/match_table.h"
#include "db/tables/mentions.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

std::string resultOf(const Moment& moment) {
    if (moment.declared && moment.declared->bothForfeit) return doubleForfeit;
    return moment.prompt() == Prompt::Over ? spell(*moment.view().outcome) : std::string{};
}

const std::string summaryColumns =
    "(match_num, game, title, white, black, white_colour, black_colour, started, practice, result)";
const std::string summaryValues = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

Row summaryRow(Num num, const Match& match) {
    const Setup& setup = match.setup();
    return {num,
            setup.game,
            setup.title,
            setup.teams[Team::White].name,
            setup.teams[Team::Black].name,
            spell(colourOf(setup, Team::White)),
            spell(colourOf(setup, Team::Black)),
            setup.started,
            setup.practice,
            resultOf(match.now())};
}

// A match that does not say when it started is listed by when it was stored.
qint64 startOf(const Setup& setup) {
    const QDateTime started = QDateTime::fromString(QString::fromStdString(setup.started), Qt::ISODate);
    return started.isValid() ? started.toMSecsSinceEpoch() : QDateTime::currentMSecsSinceEpoch();
}

void insertMentions(Connection& sql, Num num, const Setup& setup, const Mentions& mentions) {
    if (mentions.empty()) return;
    std::map<std::string, const Person*> described;
    for (const Person& person : setup.people) described[nameKey(person.name)] = &person;

    for (const auto& [place, name] : mentions) {
        const Person* known = described[nameKey(name)];
        const Num person = meetPerson(sql, known ? *known : Person{name}, Details::FillBlanks);
        sql.run("INSERT INTO mentions (match_num, step, slot, person_num, spelling) VALUES (?, ?, ?, ?, ?)",
                {num, place.first, place.second, person, name});
    }
}

// The game, its position and its options are never blank in this sense.
Setup withBlanksFilled(Setup setup, const Setup& given) {
    const auto fill = [&](auto& ours, const auto& theirs) {
        if (ours == std::decay_t<decltype(ours)>{}) ours = theirs;
    };
    fill(setup.title, given.title);
    fill(setup.started, given.started);
    fill(setup.original, given.original);
    fill(setup.style, given.style);
    fill(setup.checked, given.checked);
    for (const Team team : bothTeams) {
        fill(setup.teams[team].name, given.teams[team].name);
        fill(setup.teams[team].colour, given.teams[team].colour);
    }
    for (const auto& tag : given.tags)
        if (std::ranges::count(setup.tags, tag.first, &std::pair<std::string, std::string>::first) == 0)
            setup.tags.push_back(tag);
    return setup;
}

}  // namespace

Num insertMatch(Connection& sql, const Match& match, const std::string& id) {
    const Setup& setup = match.setup();
    std::optional<Num> occasion;
    if (setup.occasion) occasion = meetOccasion(sql, *setup.occasion);
    const Num num = sql.insert("INSERT INTO matches (id, setup, started_ms, occasion_num) VALUES (?, ?, ?, ?)",
                               {id, bareLines(setup), startOf(setup), occasion});

    for (const Person& person : setup.people) meetPerson(sql, person, Details::FillBlanks);
    insertMentions(sql, num, setup, mentionsIn(match));
    for (std::size_t step = 1; step <= match.actionCount(); ++step) {
        insertEntry(sql, num, match, step);
        const auto* note = std::get_if<action::Note>(&match.steps()[step].entry.action);
        if (note && !wasErased(sql, setup, *note)) keepPrivateText(sql, num, match, step);
    }
    summarise(sql, num, match);
    return num;
}

bool fillSetup(Connection& sql, Num num, const Match& stored, const Match& given) {
    const Setup fuller = withBlanksFilled(stored.setup(), given.setup());
    bool isFilled = fuller != stored.setup();
    if (isFilled) sql.run("UPDATE matches SET fuller_setup = ? WHERE num = ?", {bareLines(fuller), num});
    if (fuller.started != stored.setup().started)
        sql.run("UPDATE matches SET started_ms = ? WHERE num = ?", {startOf(fuller), num});
    if (given.setup().occasion && !fuller.occasion && stampOf(sql, {"matches", num, "occasion_num"}) == 0) {
        sql.run("UPDATE matches SET occasion_num = ? WHERE num = ?", {meetOccasion(sql, *given.setup().occasion), num});
        isFilled = true;
    }

    const Mentions ours = mentionsIn(stored);
    for (const auto& mention : mentionsIn(given)) {
        if (mention.first.first != 0 || ours.contains(mention.first)) continue;
        const Done named = tentatively(sql, [&] {
            insertMentions(sql, num, given.setup(), {mention});
            readMatch(sql, num);  // A name can break a rule (1.3, 11.1).
            sql.run("UPDATE matches SET respelled = respelled + 1 WHERE num = ?", {num});
        });
        isFilled = isFilled || named;
    }
    if (isFilled) summarise(sql, num, readMatch(sql, num));
    return isFilled;
}

void appendEntries(Connection& sql, Num num, const Match& match, std::size_t stored) {
    for (std::size_t step = stored + 1; step <= match.actionCount(); ++step) {
        insertEntry(sql, num, match, step);
        keepPrivateText(sql, num, match, step);
    }

    const Mentions mentions = mentionsIn(match, stored + 1);
    insertMentions(sql, num, match.setup(), mentions);
    for (const auto& [place, name] : mentions) addToIndex(sql, num, name);

    const std::string result = resultOf(match.now());
    if (result == resultOf(match.steps()[stored].after)) return;
    sql.run("UPDATE summaries SET result = ? WHERE match_num = ?", {result, num});
    settleCopies(sql, match.setup().id);
}

bool isOneRowAhead(const Match& match, std::size_t stored) {
    if (match.actionCount() != stored + 1) return false;
    Action action = match.steps().back().entry.action;
    return !nameIn(action) && !privateTextIn(action) && resultOf(match.now()) == resultOf(match.steps()[stored].after);
}

void insertEntry(Connection& sql, Num num, const Match& match, std::size_t step) {
    const Entry& entry = match.steps()[step].entry;
    sql.run("INSERT INTO entries (match_num, step, at_ms, joined, line) VALUES (?, ?, ?, ?, ?)",
            {num, step, entry.at, entry.joined, bareLine(entry.action)});
}

void keepPrivateText(Connection& sql, Num num, const Match& match, std::size_t step) {
    Action action = match.steps()[step].entry.action;
    const std::string* text = privateTextIn(action);
    if (!text || text->empty()) return;
    sql.run("INSERT OR IGNORE INTO private_notes (match_num, step, text) VALUES (?, ?, ?)", {num, step, *text});
}

void summarise(Connection& sql, Num num, const Match& match) {
    sql.run("INSERT OR REPLACE INTO summaries " + summaryColumns + " VALUES " + summaryValues, summaryRow(num, match));
    reindex(sql, num);
}

bool isSummarised(Connection& sql, Num num, const Match& match) {
    const std::string query = "SELECT 1 FROM summaries WHERE " + summaryColumns + " = " + summaryValues;
    return sql.find(query, summaryRow(num, match)).has_value();
}

}  // namespace layon::db
