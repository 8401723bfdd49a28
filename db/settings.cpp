#include "db/settings.h"

#include "db/sql/transaction.h"
#include "db/tables/match_table.h"

namespace layon::db {

std::string setting(Archive& archive, const std::string& key) {
    const auto read = [&](Connection& sql) { return sql.value("SELECT value FROM settings WHERE key = ?", {key}); };
    return reading(archive, read).value_or(Value{}).text();
}

Done setSetting(Archive& archive, const std::string& key, const std::string& value) {
    return writing(archive, [&](Connection& sql) {
        if (value.empty())
            sql.run("DELETE FROM settings WHERE key = ?", {key});
        else
            sql.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value});
    });
}

std::string matchSetting(Archive& archive, const std::string& matchId, const std::string& key) {
    const auto read = [&](Connection& sql) {
        return sql.value("SELECT value FROM match_settings WHERE match_num = ? AND key = ?",
                         {findMatch(sql, matchId), key});
    };
    return reading(archive, read).value_or(Value{}).text();
}

Done setMatchSetting(Archive& archive, const std::string& matchId, const std::string& key, const std::string& value) {
    return writing(archive, [&](Connection& sql) {
        const Num match = requireMatch(sql, matchId);
        if (value.empty())
            sql.run("DELETE FROM match_settings WHERE match_num = ? AND key = ?", {match, key});
        else
            sql.run("INSERT OR REPLACE INTO match_settings (match_num, key, value) VALUES (?, ?, ?)",
                    {match, key, value});
    });
}

}  // namespace layon::db
