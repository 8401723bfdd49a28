#include "db/tables/erasing.h"

#include <QCryptographicHash>
#include <QDir>
#include <algorithm>
#include <set>

#include "core/record/record.h"
#include "db/sql/file.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/copies.h"
#include "db/tables/incident_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

using ErasedNotes = std::set<std::pair<std::string, std::string>>;  // Digests, each with its root.

std::string digestOf(const std::string& text) {
    const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    return digest.toHex().left(16).toStdString();
}

std::vector<std::string> rootsOf(const std::string& id, const std::optional<Original>& original) {
    std::vector roots{rootOf(id)};
    if (original) roots.push_back(rootOf(original->id));
    return roots;
}

// A backup may be of version 1, which has no place for a digest.
void blankNotes(Connection& sql, const ErasedNotes& erased) {
    const bool keepsDigests = versionOf(sql) > 1;
    for (const Row& note : sql.rows(R"(SELECT match_num, step, text, id, setup FROM private_notes
                                       JOIN matches ON num = match_num WHERE text IS NOT NULL)")) {
        const std::string digest = digestOf(note[2].text());
        const auto first = erased.lower_bound({digest, {}});
        if (first == erased.end() || first->first != digest) continue;
        const record::Read<Match> start = record::replay(note[4].text());
        for (const std::string& root : rootsOf(note[3].text(), start ? start->setup().original : std::nullopt)) {
            if (!erased.contains({digest, root})) continue;
            sql.run("UPDATE private_notes SET text = NULL WHERE match_num = ? AND step = ?", {note[0], note[1]});
            if (!keepsDigests) continue;
            sql.run("UPDATE private_notes SET digest = ? WHERE match_num = ? AND step = ?", {digest, note[0], note[1]});
            sql.run("INSERT OR IGNORE INTO erased_notes (root, digest) VALUES (?, ?)", {root, digest});
        }
    }
}

void eraseInBackup(Connection& backup, Connection& sql) {
    // In a backup a person may still be two, from before a merge.
    for (const Row& row : sql.rows(R"(
             WITH erased AS (SELECT num, at_ms FROM corrections WHERE subject = 'people' AND field = 'erasure')
             SELECT id, at_ms FROM erased JOIN people USING (num)
             UNION SELECT id, at_ms FROM erased JOIN person_aliases ON person_num = num)")) {
        const std::optional<Num> person = findPersonWithId(backup, row[0].text());
        if (person && versionOf(backup) > 1)
            eraseUpTo(backup, *person, row[1].number());
        else
            backup.run("UPDATE people SET modern_name = NULL WHERE num = ?", {person});
    }
    for (const Row& row : sql.rows("SELECT id FROM incidents WHERE kind = 'erased'"))
        if (versionOf(backup) > 2) eraseIncident(backup, row[0].text());
    ErasedNotes erased;
    for (const Row& row : sql.rows("SELECT digest, root FROM erased_notes"))
        erased.emplace(row[0].text(), row[1].text());
    blankNotes(backup, erased);
}

}  // namespace

bool wasErased(Connection& sql, const Setup& setup, const action::Note& note) {
    if (!note.isPrivate || note.text.empty()) return false;
    return std::ranges::any_of(rootsOf(setup.id, setup.original), [&](const std::string& root) {
        return sql.find("SELECT 1 FROM erased_notes WHERE root = ? AND digest = ?", {root, digestOf(note.text)})
            .has_value();
    });
}

bool eraseText(Connection& sql, const std::string& root, const std::string& digest) {
    if (sql.find("SELECT 1 FROM erased_notes WHERE root = ? AND digest = ?", {root, digest})) return false;
    sql.run("INSERT INTO erased_notes (root, digest) VALUES (?, ?)", {root, digest});
    blankNotes(sql, {{digest, root}});
    return true;
}

void eraseNote(Connection& sql, const Setup& setup, const std::string& text) {
    for (const std::string& root : rootsOf(setup.id, setup.original))
        if (!eraseText(sql, root, digestOf(text))) blankNotes(sql, {{digestOf(text), root}});  // It was typed in again.
}

void eraseNoteAt(Connection& sql, Num num, const Match& match, std::size_t step) {
    const auto* note = step == 0 || step > match.actionCount()
                           ? nullptr
                           : std::get_if<action::Note>(&match.steps()[step].entry.action);
    if (!note || !note->isPrivate) stop(Fault::NotFound, Messages::tr("That entry is not a private note"));
    if (!note->text.empty()) return eraseNote(sql, match.setup(), note->text);
    sql.run("INSERT OR IGNORE INTO private_notes (match_num, step) VALUES (?, ?)", {num, step});
}

// Old text lingers in free space and in the log until the file is rebuilt and the log emptied.
void rewriteFile(Connection& sql) {
    const Connection::Turn turn = sql.takeTurn();
    sql.run("VACUUM");
    const bool isBeingRead = sql.value("PRAGMA wal_checkpoint(TRUNCATE)").flag();
    if (isBeingRead) throw Stopped{fileFailure(Fault::Locked, sql.path())};
}

void removeErasedBytes(Connection& sql) {
    removeDrafts(backupFolder(sql.path()));
    for (const QFileInfo& file : QDir{backupFolder(sql.path())}.entryInfoList({"*.sqlite"}, QDir::Files)) {
        const QDateTime made = file.lastModified();
        const Done erased = attempt([&] {
            Connection backup{file.filePath(), Connection::Access::ReadWrite};
            require(inTransaction(backup, "BEGIN IMMEDIATE", [&](Connection&) { eraseInBackup(backup, sql); }));
            rewriteFile(backup);
        });
        if (!erased && !QFile::remove(file.filePath())) throw Stopped{erased.error()};
        if (QFile rewritten{file.filePath()}; erased && rewritten.open(QFile::Append))
            rewritten.setFileTime(made, QFile::FileModificationTime);
    }
    rewriteFile(sql);
}

}  // namespace layon::db
