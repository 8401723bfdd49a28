#include "db/erase.h"

#include <algorithm>

#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/sql/writer_lock.h"
#include "db/tables/erasing.h"
#include "db/tables/incident_table.h"
#include "db/tables/match_table.h"
#include "db/tables/people_table.h"

namespace layon::db {

Done erasePrivateDetails(Archive& archive, const std::string& personId) {
    const Done erased = writing(archive, [&](Connection& sql) {
        const Num num = requirePerson(sql, personId);
        const Value latest = sql.value(R"(SELECT max(at_ms) FROM corrections WHERE (subject = 'people' AND num = ?)
            OR (subject = 'members' AND num IN (SELECT num FROM members WHERE person_num = ?)))",
                                       {num, num});
        const Value lastIncident =
            sql.value("SELECT max(made_ms) FROM incidents WHERE ?1 IN (person_num, opponent_num)", {num});
        eraseUpTo(sql, num, stampAfter(std::max(latest.number(), lastIncident.number())));
    });
    return erased ? attempt([&] { removeErasedBytes(archive.connection()); }) : erased;
}

Done erasePrivateNote(Archive& archive, const std::string& matchId, std::size_t step) {
    const Done erased = writing(archive, [&](Connection& sql) {
        const Num num = requireMatch(sql, matchId);
        eraseNoteAt(sql, num, readMatch(sql, num), step);
    });
    return erased ? attempt([&] { removeErasedBytes(archive.connection()); }) : erased;
}

Done eraseIncident(Archive& archive, const std::string& id) {
    const Done erased = writing(archive, [&](Connection& sql) { eraseIncident(sql, id); });
    return erased ? attempt([&] { removeErasedBytes(archive.connection()); }) : erased;
}

Done emptyBin(Archive& archive) {
    const Done emptied = writing(archive, [&](Connection& sql) {
        for (const Row& id : sql.rows("SELECT id FROM matches WHERE binned = 1")) {
            if (!attempt([&] { const WriterLock lock{sql.path(), id.front().text()}; }))
                stop(Fault::OtherWriter, Messages::tr("A match in the bin is still on the field. Leave it first"));
            sql.run("DELETE FROM matches WHERE id = ?", id);
        }
    });
    return emptied ? attempt([&] { rewriteFile(archive.connection()); }) : emptied;
}

}  // namespace layon::db
