#include "db/matches.h"

#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/copies.h"
#include "db/tables/match_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

// Up to this many matches are quicker to gather and sort than to pick out while walking the archive by date.
constexpr std::int64_t fewMatches = 1000;

const std::string selectSummaries = "SELECT " + occasionColumns + R"(, m.id, game, title, white, black,
        white_colour, black_colour, started, result, (SELECT max(step) FROM entries WHERE match_num = m.num),
        practice, binned, rivalry
    FROM matches m LEFT JOIN summaries s ON s.match_num = m.num LEFT JOIN occasions o ON o.num = m.occasion_num )";

MatchSummary summaryIn(const Row& row) {
    std::size_t column = occasionColumnCount;
    const auto next = [&]() -> const Value& { return row[column++]; };

    MatchSummary summary;
    if (!row[0].isNull()) summary.occasion = occasionIn(row);
    summary.id = next().text();
    summary.game = next().text();
    summary.title = next().text();
    for (const Team team : bothTeams) summary.teams[team] = next().text();
    for (const Team team : bothTeams) summary.colours[team] = parse<Tincture>(next().text()).value_or(Tincture{});
    summary.started = next().text();
    summary.result = next().text();
    summary.bothForfeit = summary.result == doubleForfeit;
    if (summary.bothForfeit) summary.result = "draw";
    summary.actions = next().count();
    summary.practice = next().flag();
    summary.binned = next().flag();
    summary.rivalry = static_cast<Rivalry>(next().number());
    return summary;
}

struct Clauses {
    std::string sql;
    Row values;

    void add(const std::string& clause, const Row& its = {}) {
        sql += ' ' + clause;
        values.insert(values.end(), its.begin(), its.end());
    }
};

// The bounds of the words that begin with `word`.
Row rangeOf(const std::string& word) { return {word, word + "\U0010FFFF"}; }

std::optional<std::string> rarestIfRare(Connection& sql, const std::set<std::string>& words) {
    std::optional<std::string> rarest;
    std::int64_t least = fewMatches;
    for (const std::string& word : words) {
        Row values = rangeOf(word);
        values.emplace_back(least);
        const Value count =
            sql.value("SELECT count(*) FROM (SELECT 1 FROM search_words WHERE word >= ? AND word < ? LIMIT ?)", values);
        if (count.number() < least) {
            least = count.number();
            rarest = word;
        }
    }
    return rarest;
}

Clauses clausesFor(Connection& sql, const MatchQuery& query) {
    const std::set<std::string> words = searchWords(query.search);
    const std::optional<std::string> rare = rarestIfRare(sql, words);

    // The plus sign keeps SQLite from walking the whole shelf where there is a shorter list to start from.
    const bool hasShortList = rare || !query.personId.empty();
    Clauses clauses;
    clauses.add(hasShortList ? "WHERE +binned = ?" : "WHERE binned = ?", {query.binned});
    if (rare)
        clauses.add("AND m.num IN (SELECT match_num FROM search_words WHERE word >= ? AND word < ?)", rangeOf(*rare));
    if (!query.personId.empty()) {
        clauses.add("AND m.num IN (SELECT match_num FROM mentions WHERE person_num = ?)",
                    {requirePerson(sql, query.personId)});
    }
    if (!query.occasionId.empty()) clauses.add("AND m.occasion_num = ?", {requireOccasion(sql, query.occasionId)});
    if (!query.withSetAside) clauses.add("AND rivalry <> ?", {static_cast<int>(Rivalry::SetAside)});
    if (!query.withPractice) clauses.add("AND NOT practice");
    for (const std::string& word : words) {
        clauses.add("AND EXISTS (SELECT 1 FROM search_words WHERE match_num = m.num AND word >= ? AND word < ?)",
                    rangeOf(word));
    }

    clauses.add(query.inOrderStored ? "ORDER BY m.num" : "ORDER BY started_ms DESC, m.num DESC");
    clauses.add("LIMIT ? OFFSET ?", {query.limit ? Value{*query.limit} : Value{-1}, query.offset});
    return clauses;
}

}  // namespace

Attempt<std::vector<MatchSummary>> listMatches(Archive& archive, const MatchQuery& query) {
    return reading(archive, [&](Connection& sql) {
        const Clauses clauses = clausesFor(sql, query);
        std::vector<MatchSummary> summaries;
        for (const Row& row : sql.rows(selectSummaries + clauses.sql, clauses.values))
            summaries.push_back(summaryIn(row));
        return summaries;
    });
}

Attempt<MatchSummary> summaryOf(Archive& archive, const std::string& id) {
    return reading(archive, [&](Connection& sql) {
        return summaryIn(sql.rows(selectSummaries + "WHERE m.num = ?", {requireMatch(sql, id)}).at(0));
    });
}

Attempt<Match> loadMatch(Archive& archive, const std::string& id) {
    return reading(archive, [&](Connection& sql) { return readMatch(sql, requireMatch(sql, id)); });
}

Done moveToOccasion(Archive& archive, const std::string& id, const std::string& occasionId) {
    return writing(archive, [&](Connection& sql) {
        const Num match = requireMatch(sql, id);
        const Value occasion = occasionId.empty() ? Value{} : Value{requireOccasion(sql, occasionId)};
        sql.run("UPDATE matches SET occasion_num = ? WHERE num = ?", {occasion, match});
        stampNow(sql, {"matches", match, "occasion_num"});
        reindex(sql, match);
        followCorrections(sql, match);
    });
}

Done setBinned(Archive& archive, const std::string& id, bool binned) {
    return writing(archive, [&](Connection& sql) {
        sql.run("UPDATE matches SET binned = ? WHERE num = ?", {binned, requireMatch(sql, id)});
        settleCopies(sql, id);
    });
}

Attempt<std::vector<MatchSummary>> copiesOf(Archive& archive, const std::string& id) {
    return reading(archive, [&](Connection& sql) {
        requireMatch(sql, id);
        std::vector<MatchSummary> copies;
        for (const Num num : kinOf(sql, id))
            for (const Row& row : sql.rows(selectSummaries + "WHERE m.num = ? AND NOT binned", {num}))
                copies.push_back(summaryIn(row));
        return copies;
    });
}

Done chooseCopy(Archive& archive, const std::string& id) {
    return writing(archive, [&](Connection& sql) {
        const Num chosen = requireMatch(sql, id);
        if (!sql.value("SELECT rivalry FROM matches WHERE num = ?", {chosen}).flag()) {
            stop(Fault::Refused,
                 Messages::tr("Match %1 is not one of several copies outside the bin").arg(QString::fromStdString(id)));
        }
        Stamp latest = 0;
        for (const Num num : kinOf(sql, id)) latest = std::max(latest, stampOf(sql, {"matches", num, "counts"}));
        raiseStamp(sql, {"matches", chosen, "counts"}, stampAfter(latest));
        settleCopies(sql, id);
    });
}

Attempt<std::vector<std::string>> matchesLike(Archive& archive, const Setup& setup) {
    return reading(archive, [&](Connection& sql) {
        std::vector<std::string> ids;
        for (const Row& row :
             sql.rows(R"(SELECT id FROM summaries JOIN matches ON num = match_num
                                          WHERE white = ? AND black = ? AND started = ? AND game = ? ORDER BY num)",
                      {setup.teams[Team::White].name, setup.teams[Team::Black].name, setup.started, setup.game}))
            ids.push_back(row[0].text());
        return ids;
    });
}

}  // namespace layon::db
