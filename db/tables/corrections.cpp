#include "db/tables/corrections.h"

#include <QDateTime>
#include <algorithm>
#include <tuple>

namespace layon::db {
namespace {

void writeField(Connection& sql, const Field& field, const Stamped& value) {
    sql.run("UPDATE " + field.table + " SET " + field.column + " = ? WHERE num = ?", {value.text, field.num});
    raiseStamp(sql, field, value.stamp);
}

}  // namespace

Stamp stampOf(Connection& sql, const Field& field) {
    return sql
        .value("SELECT at_ms FROM corrections WHERE subject = ? AND num = ? AND field = ?",
               {field.table, field.num, field.column})
        .number();
}

Stamped stampedAt(Connection& sql, const Field& field) {
    const std::string query =
        "SELECT " + field.column +
        ", (SELECT at_ms FROM corrections WHERE subject = ? AND num = t.num AND field = ?) FROM " + field.table +
        " t WHERE num = ?";
    const Row row = sql.rows(query, {field.table, field.column, field.num}).at(0);
    return {row[0].text(), row[1].number()};
}

Stamp stampAfter(Stamp latest) { return std::max<Stamp>(QDateTime::currentMSecsSinceEpoch(), latest + 1); }

void raiseStamp(Connection& sql, const Field& field, Stamp stamp) {
    if (stamp == 0) return;
    sql.run(R"(INSERT INTO corrections (subject, num, field, at_ms) VALUES (?, ?, ?, ?)
               ON CONFLICT (subject, num, field) DO UPDATE SET at_ms = excluded.at_ms WHERE at_ms < excluded.at_ms)",
            {field.table, field.num, field.column, stamp});
}

void stampNow(Connection& sql, const Field& field) { raiseStamp(sql, field, stampAfter(stampOf(sql, field))); }

bool supersedes(const Stamped& theirs, const Stamped& ours) {
    if (theirs.stamp == 0) return ours.stamp == 0 && ours.text.empty() && !theirs.text.empty();
    return std::tie(theirs.stamp, theirs.text) > std::tie(ours.stamp, ours.text);
}

void correctField(Connection& sql, const Field& field, const std::string& text, Stamp after) {
    const Stamped stored = stampedAt(sql, field);
    if (stored.text != text) writeField(sql, field, {text, stampAfter(std::max(stored.stamp, after))});
}

void takeField(Connection& sql, const Field& field, const Stamped& theirs) {
    if (theirs.stamp == 0 && theirs.text.empty()) return;
    if (supersedes(theirs, stampedAt(sql, field))) writeField(sql, field, theirs);
}

}  // namespace layon::db
