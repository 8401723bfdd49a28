#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/match.h"
#include "db/archive.h"

// Reading stored matches. A new action goes through app/recorder.
namespace layon::db {

// Of copies of one match whose play differs, one counts. These are stored by their numbers.
enum class Rivalry : std::uint8_t {
    None = 0,
    CountsForNow = 1,  // Nobody has said which.
    Chosen = 2,
    SetAside = 3,
};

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
    Rivalry rivalry = Rivalry::None;
    bool bothForfeit = false;  // Its result is "draw".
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
    bool withSetAside = true;
};

Attempt<std::vector<MatchSummary>> listMatches(Archive& archive, const MatchQuery& query = {});
Attempt<MatchSummary> summaryOf(Archive& archive, const std::string& id);

// Its set-up carries its event, and everyone whom it names (late arrivals too), as they are known today.
Attempt<Match> loadMatch(Archive& archive, const std::string& id);

// An empty `occasionId` takes it out of its event.
Done moveToOccasion(Archive& archive, const std::string& id, const std::string& occasionId);

Done setBinned(Archive& archive, const std::string& id, bool binned);

// It and its copies whose play differs, outside the bin.
Attempt<std::vector<MatchSummary>> copiesOf(Archive& archive, const std::string& id);

// This copy counts in standings, reports and careers, and the others do not. The choice travels with a merge.
Done chooseCopy(Archive& archive, const std::string& id);

// The ids of the matches with the same game, team names and start, the bin included.
Attempt<std::vector<std::string>> matchesLike(Archive& archive, const Setup& setup);

}  // namespace layon::db
