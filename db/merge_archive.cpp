#include <QDir>

#include "db/disk.h"
#include "db/matches.h"
#include "db/merging/match_merge.h"
#include "db/merging/notes.h"
#include "db/merging/registers.h"
#include "db/sql/file.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/copies.h"
#include "db/tables/erasing.h"
#include "db/tables/match_table.h"
#include "db/tables/occasion_table.h"
#include "db/tables/renaming.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

// Gives whether any text went.
bool takeErasuresByPlace(Connection& sql, Connection& source, const Match& theirs) {
    const std::string& id = theirs.setup().id;
    const std::vector<PlacedNote> erased = notesErasedByPlace(source, requireMatch(source, id), theirs);
    if (erased.empty()) return false;
    bool hasErased = false;
    for (const Num num : kinOf(sql, id)) {
        const std::optional<Match> ours = readMatchIfSound(sql, num);
        if (!ours) continue;
        for (const PlacedNote& note : notesInPlaceOf(erased, theirs, *ours)) {
            eraseNoteAt(sql, num, *ours, note.step);
            hasErased = hasErased || !note.note.text.empty();
        }
    }
    return hasErased;
}

// What a record cannot say of a match: that it was moved to another event, and which copy counts.
void takeChoices(Connection& sql, Connection& source, const Match& theirs, const std::string& id) {
    const Num their = requireMatch(source, theirs.setup().id);
    const Num our = requireMatch(sql, id);
    const Field occasion{"matches", our, "occasion_num"};
    if (const Stamp moved = stampOf(source, {"matches", their, "occasion_num"}); moved > stampOf(sql, occasion)) {
        const std::optional<Occasion>& target = theirs.setup().occasion;
        sql.run("UPDATE matches SET occasion_num = ? WHERE num = ?",
                {target ? Value{meetOccasion(sql, *target)} : Value{}, our});
        raiseStamp(sql, occasion, moved);
        reindex(sql, our);
        followCorrections(sql, our);
    }
    raiseStamp(sql, {"matches", our, "counts"}, stampOf(source, {"matches", their, "counts"}));
    settleCopies(sql, id);
}

Attempt<Merged> mergeOne(Archive& archive, Archive& other, const std::string& id, bool& hasErased) {
    const Attempt<Match> match = loadMatch(other, id);
    if (!match) return failureOf(match);
    return require(writing(archive, [&](Connection& sql) {
        return tentatively(sql, [&] {
            Merged merged =
                mergeMatch(sql, *match, ownTimesAt(other.connection(), requireMatch(other.connection(), id)));
            takeChoices(sql, other.connection(), *match, merged.id);
            if (takeErasuresByPlace(sql, other.connection(), *match)) hasErased = true;
            return merged;
        });
    }));
}

}  // namespace

Done mergeArchive(Archive& archive, const QString& otherPath, const MergeListener& listener,
                  const RemarkListener& remark) {
    return attempt([&] {
        // A copy holds still, and can be migrated.
        const Scratch scratch;
        if (!scratch.isMade()) throw Stopped{fileFailure(Fault::ReadOnly, QDir::tempPath())};
        const QString copy = scratch.filePath("other.sqlite");
        copyTo(*inspect(otherPath), copy);
        Archive other{openToWrite(copy)};

        const RegistersMerged registers =
            require(writing(archive, [&](Connection& sql) { return mergeRegisters(sql, other); }));
        for (const QString& each : registers.remarks)
            if (remark) remark(each);

        // At once, in case the rest is cut short, and again afterwards if the file was busy.
        const auto removeBytes = [&] { removeErasedBytes(archive.connection()); };
        bool hasErased = registers.hasErased && !attempt(removeBytes);

        const std::vector<MatchSummary> matches = require(listMatches(other, {.inOrderStored = true}));
        double done = 0;
        for (const MatchSummary& match : matches)
            if (!listener(mergeOne(archive, other, match.id, hasErased), ++done / static_cast<double>(matches.size())))
                break;
        if (hasErased) removeBytes();
    });
}

}  // namespace layon::db
