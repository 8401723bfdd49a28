#include "db/tables/identities.h"

#include <algorithm>
#include <set>

namespace layon::db {
namespace {

std::string rowsInScope(const Register& kind) { return " FROM " + kind.table + " WHERE " + kind.scope + " = ?"; }

std::vector<std::string> keysOf(const Identity& identity, bool former) {
    return former ? identity.formerKeys : std::vector{identity.key};
}

}  // namespace

std::optional<Num> findWithId(Connection& sql, const Register& kind, const std::string& id) {
    if (id.empty()) return std::nullopt;
    return sql.find("SELECT num FROM " + kind.table + " WHERE id = ? UNION ALL SELECT " + kind.aliasColumn + " FROM " +
                        kind.aliasTable + " WHERE id = ?",
                    {id, id});
}

void addAlias(Connection& sql, const Register& kind, Num num, const std::string& id) {
    if (id.empty() || findWithId(sql, kind, id)) return;
    sql.run("INSERT INTO " + kind.aliasTable + " (id, " + kind.aliasColumn + ") VALUES (?, ?)", {id, num});
}

std::optional<Num> findWithFormerName(Connection& sql, const Register& kind, const std::string& key, Num scope) {
    return sql.find("SELECT num FROM former_names f WHERE subject = ? AND name_key = ? AND EXISTS (SELECT 1" +
                        rowsInScope(kind) + " AND num = f.num)",
                    {kind.table, key, scope});
}

void addFormerName(Connection& sql, const Register& kind, Num num, const std::string& key, Num scope) {
    if (sql.find("SELECT 1" + rowsInScope(kind) + " AND " + kind.key + " = ?", {scope, key})) return;
    sql.run("INSERT OR IGNORE INTO former_names (subject, num, name_key) VALUES (?, ?, ?)", {kind.table, num, key});
}

void claimName(Connection& sql, const Register& kind, const std::string& key, Num scope) {
    while (const std::optional<Num> num = findWithFormerName(sql, kind, key, scope))
        sql.run("DELETE FROM former_names WHERE subject = ? AND num = ? AND name_key = ?", {kind.table, *num, key});
}

void absorb(Connection& sql, const Register& kind, Num duplicate, Num kept, Num scope) {
    const Row gone = sql.rows("SELECT id, " + kind.key + " FROM " + kind.table + " WHERE num = ?", {duplicate}).at(0);
    sql.run("UPDATE " + kind.aliasTable + " SET " + kind.aliasColumn + " = ? WHERE " + kind.aliasColumn + " = ?",
            {kept, duplicate});
    sql.run("UPDATE OR IGNORE former_names SET num = ? WHERE subject = ? AND num = ?", {kept, kind.table, duplicate});
    sql.run("DELETE FROM " + kind.table + " WHERE num = ?", {duplicate});
    addAlias(sql, kind, kept, gone[0].text());
    addFormerName(sql, kind, kept, gone[1].text(), scope);
}

std::vector<Identity> identitiesIn(Connection& sql, const Register& kind, Num scope) {
    std::map<Num, Identity> byNum;
    for (const Row& row : sql.rows("SELECT num, id, " + kind.key + rowsInScope(kind), {scope}))
        byNum[row[0].number()] = {row[0].number(), {row[1].text()}, row[2].text()};
    const std::string inScope = " IN (SELECT num" + rowsInScope(kind) + ')';
    for (const Row& row : sql.rows(
             "SELECT " + kind.aliasColumn + ", id FROM " + kind.aliasTable + " WHERE " + kind.aliasColumn + inScope,
             {scope}))
        byNum[row[0].number()].ids.push_back(row[1].text());
    for (const Row& row :
         sql.rows("SELECT num, name_key FROM former_names WHERE subject = ? AND num" + inScope, {kind.table, scope}))
        byNum[row[0].number()].formerKeys.push_back(row[1].text());

    std::vector<Identity> identities;
    identities.reserve(byNum.size());
    for (auto& [num, identity] : byNum) identities.push_back(std::move(identity));
    return identities;
}

std::vector<std::vector<std::string>> identify(const std::vector<Identity>& theirs, const std::vector<Identity>& ours) {
    std::vector<std::vector<std::string>> same(theirs.size());
    std::set<std::string> taken;

    std::map<std::string, std::string> byId;
    for (const Identity& our : ours)
        for (const std::string& id : our.ids) byId[id] = our.ids.front();
    for (std::size_t index = 0; index < theirs.size(); ++index) {
        for (const std::string& id : theirs[index].ids) {
            const auto our = byId.find(id);
            if (our == byId.end() || std::ranges::count(same[index], our->second) > 0) continue;
            same[index].push_back(our->second);
            taken.insert(our->second);
        }
    }

    for (const bool ourFormer : {false, true}) {
        std::map<std::string, std::string> byKey;
        for (const Identity& our : ours)
            for (const std::string& key : keysOf(our, ourFormer)) byKey.emplace(key, our.ids.front());
        for (const bool theirFormer : {false, true})
            for (std::size_t index = 0; index < theirs.size(); ++index)
                for (const std::string& key : keysOf(theirs[index], theirFormer))
                    if (const auto our = byKey.find(key);
                        same[index].empty() && our != byKey.end() && taken.insert(our->second).second)
                        same[index].push_back(our->second);
    }
    return same;
}

void learnIdentity(Connection& sql, const Register& kind, Num num, const Identity& theirs, Num scope) {
    for (const std::string& id : theirs.ids) addAlias(sql, kind, num, id);
    for (const std::string& key : theirs.formerKeys) addFormerName(sql, kind, num, key, scope);
}

}  // namespace layon::db
