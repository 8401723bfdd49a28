#include "db/tables/search_index.h"

#include <QRegularExpression>

#include "core/text/text.h"

namespace layon::db {

std::set<std::string> searchWords(const std::string& text) {
    static const QRegularExpression word{R"(\d{4}-[\d-]*|[^\p{P}\p{Z}\s]+)"};
    std::set<std::string> words;
    for (const QRegularExpressionMatch& found : word.globalMatch(QString::fromStdString(searchKey(text))))
        words.insert(found.captured().toStdString());
    return words;
}

void addToIndex(Connection& sql, Num match, const std::string& text) {
    for (const std::string& word : searchWords(text))
        sql.run("INSERT OR IGNORE INTO search_words (match_num, word) VALUES (?, ?)", {match, word});
}

void reindex(Connection& sql, Num match) {
    std::string text;
    const auto gather = [&](const std::string& query) {
        for (const Row& row : sql.rows(query, {match}))
            for (const Value& value : row) text += value.text() + ' ';
    };
    gather("SELECT title, white, black, substr(started, 1, 10) FROM summaries WHERE match_num = ?");
    gather("SELECT name, date, place FROM matches m JOIN occasions o ON o.num = m.occasion_num WHERE m.num = ?");
    gather("SELECT spelling, name FROM mentions JOIN people ON num = person_num WHERE match_num = ?");

    sql.run("DELETE FROM search_words WHERE match_num = ?", {match});
    addToIndex(sql, match, text);
}

}  // namespace layon::db
