#include "db/tables/incident_table.h"

#include "db/tables/people_table.h"

namespace layon::db {

bool eraseIncident(Connection& sql, const std::string& id) {
    const std::optional<Num> num = sql.find("SELECT num FROM incidents WHERE id = ? AND kind <> 'erased'", {id});
    sql.run("DELETE FROM corrections WHERE subject = 'incidents' AND num = ?", {num});
    sql.run("DELETE FROM incidents WHERE num = ?", {num});
    sql.run("INSERT OR IGNORE INTO incidents (id, kind) VALUES (?, 'erased')", {id});
    return num.has_value();
}

void eraseIncidentsOf(Connection& sql, Num person, Stamp erasure) {
    for (const Row& row : sql.rows("SELECT id FROM incidents WHERE person_num = ? AND made_ms <= ?", {person, erasure}))
        eraseIncident(sql, row[0].text());
    sql.run("UPDATE incidents SET opponent_num = NULL WHERE opponent_num = ? AND made_ms <= ?", {person, erasure});
}

bool takeIncidentsFrom(Connection& source, Connection& sql, const std::map<Num, Num>& people,
                       const std::map<Num, Num>& occasions) {
    const auto ours = [](const std::map<Num, Num>& nums, const Value& theirs) {
        const auto found = theirs.isNull() ? nums.end() : nums.find(theirs.number());
        return found == nums.end() ? std::nullopt : std::optional{found->second};
    };
    bool hasErased = false;
    for (const Row& row : source.rows(R"(SELECT num, id, kind, made_ms, time, match_id, piece, occasion_num, person_num,
                                                opponent_num FROM incidents)")) {
        if (row[2].text() == "erased") {
            hasErased = eraseIncident(sql, row[1].text()) || hasErased;
            continue;
        }
        const std::array involved{ours(people, row[8]), ours(people, row[9])};
        sql.run(R"(INSERT OR IGNORE INTO incidents (id, kind, made_ms, time, match_id, piece, occasion_num, person_num,
                                                    opponent_num) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))",
                {row[1], row[2], row[3], row[4], row[5], row[6], ours(occasions, row[7]), involved[0], involved[1]});
        for (const std::optional<Num> person : involved)
            if (person) eraseIncidentsOf(sql, *person, erasureOf(sql, *person));
        if (const auto num = sql.find("SELECT num FROM incidents WHERE id = ? AND kind <> 'erased'", {row[1]}))
            for (const char* column : incidentDetails)
                takeField(sql, {"incidents", *num, column}, stampedAt(source, {"incidents", row[0].number(), column}));
    }
    return hasErased;
}

}  // namespace layon::db
