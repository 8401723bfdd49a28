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
    Extended,  // The actions that were missing were added.
    KeptBoth,  // The two histories differ, so this one has an id of its own.
};

struct Merged {
    Arrival arrival = Arrival::New;
    std::string id;
    std::size_t added = 0;  // Actions.
    bool binned = false;    // It was already there, in the bin, and has been left there.
};

// In one transaction, with an answer for each. A match that is refused stores nothing and stops no other.
Attempt<std::vector<Attempt<Merged>>> mergeMatches(Archive& archive, std::span<const Match> matches);

// The same, for one.
Attempt<Merged> mergeMatch(Archive& archive, const Match& match);

// Told of each match once it is stored or refused, and of the share done, from 0 to 1. False stops the merge.
using MergeListener = std::function<bool(const Attempt<Merged>& merged, double done)>;

// Its people, events, rosters and matches, but not its bin or settings. The other file is left untouched.
Done mergeArchive(Archive& archive, const QString& otherPath, const MergeListener& listener);

// Whether two records of one match agree. Names and the text of private notes do not count.
bool sameStart(const Match& one, const Match& other);
bool sameEntry(const Entry& one, const Entry& other);

}  // namespace layon::db
