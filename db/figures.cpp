#include "db/figures.h"

#include "db/sql/transaction.h"
#include "db/tables/match_table.h"

namespace layon::db {
namespace {

// A corrected name clears the stamp, since it has the summary written afresh.
std::string stampOf(const Counter& counter, std::size_t actions) {
    return std::to_string(counter.version) + ' ' + std::to_string(actions);
}

std::optional<Figures> keptFigures(Connection& sql, const MatchSummary& match, const Counter& counter) {
    const Num num = requireMatch(sql, match.id);
    if (sql.value("SELECT counted FROM summaries WHERE match_num = ?", {num}).text() != stampOf(counter, match.actions))
        return std::nullopt;
    Figures figures;
    for (const Row& row : sql.rows("SELECT subject, name, value FROM figures WHERE match_num = ?", {num}))
        figures[row[0].text()][row[1].text()] = row[2].number();
    return figures;
}

void keep(Connection& sql, const Match& match, const Figures& figures, const Counter& counter) {
    const Num num = requireMatch(sql, match.setup().id);
    if (peopleIn(sql, num) != match.setup().people) return;  // Corrected while it was being counted.
    sql.run("DELETE FROM figures WHERE match_num = ?", {num});
    for (const auto& [subject, values] : figures)
        for (const auto& [name, value] : values)
            sql.run("INSERT INTO figures (match_num, subject, name, value) VALUES (?, ?, ?, ?)",
                    {num, subject, name, value});
    sql.run("UPDATE summaries SET counted = ? WHERE match_num = ?", {stampOf(counter, match.actionCount()), num});
}

std::optional<Figures> countAfresh(Archive& archive, const std::string& id, const Counter& counter) {
    const std::optional<Match> match =
        require(reading(archive, [&](Connection& sql) { return readMatchIfSound(sql, requireMatch(sql, id)); }));
    if (!match) return std::nullopt;
    Figures figures = counter.count(*match);
    // If they cannot be kept, they are only counted again next time.
    std::ignore = writing(archive, [&](Connection& sql) { keep(sql, *match, figures, counter); });
    return figures;
}

}  // namespace

Attempt<std::vector<CountedMatch>> figuresOf(Archive& archive, const MatchQuery& query, const Counter& counter) {
    return attempt([&] {
        std::vector<CountedMatch> counted;
        for (MatchSummary& summary : require(listMatches(archive, query))) {
            std::optional<Figures> figures =
                require(reading(archive, [&](Connection& sql) { return keptFigures(sql, summary, counter); }));
            if (!figures) figures = countAfresh(archive, summary.id, counter);
            if (figures) counted.push_back({std::move(summary), std::move(*figures)});
        }
        return counted;
    });
}

}  // namespace layon::db
