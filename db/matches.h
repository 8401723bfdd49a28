#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/match.h"
#include "db/archive.h"

// Reading stored matches. A new action goes through app/recorder.
namespace layon::db {

// What a list shows of a match, without replaying it.
struct MatchSummary {
    std::string id;
    std::string game;
    std::string title;
    ByTeam<std::string> teams;  // Empty if unnamed.
    ByTeam<Tincture> colours;
    std::string started;  // As in Setup; empty if the record did not say.
    std::optional<Occasion> occasion;
    std::string result;  // "white", "black" or "draw"; empty while unfinished.
    std::size_t actions = 0;
    bool practice = false;
    bool binned = false;
};

// Each part that is given narrows the list.
struct MatchQuery {
    std::string search;  // Each word must begin a word of a name, team, title, event or date.
    std::string occasionId;
    std::string personId;
    bool binned = false;  // The bin, in place of the shelf.
    bool withPractice = true;
    bool inOrderStored = false;  // Else newest first.
    std::size_t offset = 0;
    std::optional<std::size_t> limit;
};

Attempt<std::vector<MatchSummary>> listMatches(Archive& archive, const MatchQuery& query = {});
Attempt<MatchSummary> summaryOf(Archive& archive, const std::string& id);

// Its set-up carries its event, and everyone whom it names (late arrivals too), as they are known today.
Attempt<Match> loadMatch(Archive& archive, const std::string& id);

// An empty `occasionId` takes it out of its event.
Done moveToOccasion(Archive& archive, const std::string& id, const std::string& occasionId);

Done setBinned(Archive& archive, const std::string& id, bool binned);

}  // namespace layon::db
