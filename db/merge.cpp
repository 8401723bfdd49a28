#include "db/merge.h"

#include "db/merging/match_merge.h"
#include "db/sql/transaction.h"
#include "db/tables/mentions.h"

namespace layon::db {

Attempt<Merged> mergeMatch(Archive& archive, const Match& match) {
    return writing(archive, [&](Connection& sql) { return mergeMatch(sql, match, ownTimesOfRecord(match)); });
}

Attempt<std::vector<Attempt<Merged>>> mergeMatches(Archive& archive, std::span<const Match> matches) {
    return writing(archive, [&](Connection& sql) {
        std::vector<Attempt<Merged>> answers;
        for (const Match& match : matches)
            answers.push_back(tentatively(sql, [&] { return mergeMatch(sql, match, ownTimesOfRecord(match)); }));
        return answers;
    });
}

bool sameStart(const Match& one, const Match& other) {
    const Moment& ours = one.steps().front().after;
    const Moment& theirs = other.steps().front().after;
    return one.game().name == other.game().name && one.setup().position == other.setup().position &&
           one.setup().absent == other.setup().absent && ours.options->values() == theirs.options->values();
}

bool sameEntry(const Entry& one, const Entry& other) {
    return one.at == other.at && bareLine(one.action) == bareLine(other.action);
}

}  // namespace layon::db
