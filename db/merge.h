#pragma once

#include <QString>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/match/match.h"
#include "db/archive.h"

// Taking in matches from elsewhere. For a user's file of any kind, see app/recorder/import.h.
namespace layon::db {

enum class Arrival : std::uint8_t {
    New,
    AlreadyThere,
    Extended,  // The play and the notes that were missing were added.
    KeptBoth,  // Their play differs, so this one has an id of its own, and only one of them counts.
};

struct Merged {
    Arrival arrival = Arrival::New;
    std::string id;
    std::size_t added = 0;  // Actions.
    bool binned = false;    // It was in the bin, had no further play, and has been left there.
};

// In one transaction, with an answer for each. A match that is refused stores nothing and stops no other.
Attempt<std::vector<Attempt<Merged>>> mergeMatches(Archive& archive, std::span<const Match> matches);

// The same, for one.
Attempt<Merged> mergeMatch(Archive& archive, const Match& match);

// Told of each match once it is stored or refused, and of the share done, from 0 to 1. False stops the merge.
using MergeListener = std::function<bool(const Attempt<Merged>& merged, double done)>;

// Told of what the user should know, beside the matches: details that disagree, or a correction that a rule forbids.
using RemarkListener = std::function<void(const QString& remark)>;

// Its people, events, rosters, tournaments and matches, with its corrections and erasures, but not its bin or settings.
// The other file is left untouched. Names may have changed afterwards: call Recorder::reload.
Done mergeArchive(Archive& archive, const QString& otherPath, const MergeListener& listener,
                  const RemarkListener& remark = {});

// Whether two records of one match agree. Names and the text of private notes do not count.
bool sameStart(const Match& one, const Match& other);
bool sameEntry(const Entry& one, const Entry& other);

}  // namespace layon::db
