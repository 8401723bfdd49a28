#include "db/tables/copies.h"

#include <algorithm>
#include <tuple>

#include "db/matches.h"
#include "db/tables/corrections.h"

namespace layon::db {
namespace {

const std::string copyMark = "-copy-";
constexpr std::size_t copyDigits = 8;
constexpr std::size_t longestRoot = 50;  // A record's id has at most 64 characters.

// Its whole length if it is no copy.
std::size_t markIn(const std::string& id) {
    const std::size_t mark = id.rfind(copyMark);
    return mark != std::string::npos && id.size() - mark == copyMark.size() + copyDigits ? mark : id.size();
}

bool isCopy(const std::string& id) { return markIn(id) < id.size(); }

// The one last chosen, else one that is finished, else the longer. The rest only makes the order the same everywhere.
auto claimOf(Connection& sql, Num num) {
    const Row play = sql.rows(R"(SELECT count(*), group_concat(line), group_concat(ifnull(o.at_ms, e.at_ms))
        FROM entries e LEFT JOIN own_times o USING (match_num, step)
        WHERE match_num = ? AND line NOT LIKE 'note %' AND line NOT LIKE 'assign %')",
                              {num})
                         .at(0);
    return std::tuple{stampOf(sql, {"matches", num, "counts"}),
                      sql.value("SELECT result <> '' FROM summaries WHERE match_num = ?", {num}).flag(),
                      play[0].number(),
                      play[1].text(),
                      play[2].text(),
                      sql.value("SELECT setup FROM matches WHERE num = ?", {num}).text()};
}

}  // namespace

std::string rootOf(const std::string& id) { return id.substr(0, std::min(markIn(id), longestRoot)); }

std::string idForCopyOf(const std::string& id) { return rootOf(id) + copyMark + newId().substr(0, copyDigits); }

std::vector<Num> kinOf(Connection& sql, const std::string& id) {
    const std::string root = rootOf(id);
    const std::string start = root.size() < longestRoot ? root + copyMark : root;
    std::vector<Row> rows =
        sql.rows("SELECT num, id FROM matches WHERE id IN (?, ?) OR id BETWEEN ? AND ? ORDER BY id <> ?, num",
                 {id, root, start, start + '~', id});
    std::erase_if(rows, [&](const Row& row) { return rootOf(row[1].text()) != root; });

    // Two long ids that begin alike are no kin, unless a copy may be of either.
    const bool hasCopy = isCopy(id) || std::ranges::any_of(rows, [](const Row& row) { return isCopy(row[1].text()); });
    std::vector<Num> kin;
    for (const Row& row : rows)
        if (hasCopy || row[1].text() == id) kin.push_back(row[0].number());
    return kin;
}

void settleCopies(Connection& sql, const std::string& id) {
    const std::vector<Num> kin = kinOf(sql, id);
    if (kin.size() < 2) return;
    const auto mark = [&](Num num, Rivalry rivalry) {
        sql.run("UPDATE matches SET rivalry = ? WHERE num = ?", {static_cast<int>(rivalry), num});
    };
    std::vector<Num> rivals;
    for (const Num num : kin) {
        mark(num, Rivalry::None);
        if (!sql.value("SELECT binned FROM matches WHERE num = ?", {num}).flag()) rivals.push_back(num);
    }
    if (rivals.size() < 2) return;

    const Num counted = *std::ranges::max_element(rivals, {}, [&](Num num) { return claimOf(sql, num); });
    for (const Num num : rivals) mark(num, Rivalry::SetAside);
    mark(counted, stampOf(sql, {"matches", counted, "counts"}) == 0 ? Rivalry::CountsForNow : Rivalry::Chosen);
}

}  // namespace layon::db
