#pragma once

#include <vector>

#include "app/recorder/match_time.h"
#include "db/journal.h"

namespace layon {

// A match that this program is writing.
struct LiveMatch {
    Match match;
    db::Journal journal;
    MatchTime time;
    Millis lastSeen{};  // When it was opened: the last moment at which anyone had been watching.

    // Claims a stored match, reads it, and works out what its time is now.
    static db::Attempt<LiveMatch> open(db::Archive& archive, const std::string& id, const platform::TimeSource& source);

    // All of them, or none.
    db::Done play(const std::vector<Entry>& entries);

    // Plays what another record of this match has beyond it. False, with nothing played, if the two disagree.
    bool catchUpWith(const Match& other);

    std::size_t unsavedActions() const { return match.actionCount() - journal.savedActions(); }
    bool isOver() const { return match.prompt() == Prompt::Over; }

    // Brings the set-up's people up to date with those whom the saved lines name.
    void refreshPeople();
};

}  // namespace layon
