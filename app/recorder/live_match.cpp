#include "app/recorder/live_match.h"

#include <algorithm>
#include <set>

#include "core/text/text.h"
#include "db/merge.h"

namespace layon {

db::Attempt<LiveMatch> LiveMatch::open(db::Archive& archive, const std::string& id,
                                       const platform::TimeSource& source) {
    db::Attempt<db::Journal> journal = db::Journal::claim(archive, id);
    if (!journal) return db::failureOf(journal);
    db::Attempt<Match> match = journal->load();
    if (!match) return db::failureOf(match);
    const db::Attempt<std::optional<db::Sighting>> sighting = journal->lastSighting();
    if (!sighting) return db::failureOf(sighting);

    // A match that was never on this device's field goes on from its last line.
    const Millis lastLine = match->now().at;
    MatchTime time = *sighting ? MatchTime{source, **sighting} : MatchTime{source, lastLine};
    time.catchUpWith(lastLine);
    const Millis lastSeen = *sighting ? std::max((*sighting)->at, lastLine) : lastLine;
    return LiveMatch{std::move(*match), std::move(*journal), time, lastSeen};
}

db::Done LiveMatch::play(const std::vector<Entry>& entries) {
    const std::size_t before = match.actionCount();
    for (const Entry& entry : entries) {
        if (const Checked played = match.play(entry); !played) {
            match.rollBack(before);
            return db::Failed{db::failureFor(played.error())};
        }
    }
    return {};
}

bool LiveMatch::catchUpWith(const Match& other) {
    if (!db::sameStart(match, other)) return false;
    std::vector<Entry> beyond;
    for (std::size_t step = 1; step <= other.actionCount(); ++step) {
        const Entry& entry = other.steps()[step].entry;
        if (step > match.actionCount())
            beyond.push_back(entry);
        else if (!db::sameEntry(match.steps()[step].entry, entry))
            return false;
    }
    if (!play(beyond)) return false;
    lastSeen = std::max(lastSeen, match.now().at);
    time.catchUpWith(lastSeen);
    return true;
}

void LiveMatch::refreshPeople() {
    db::Attempt<std::vector<Person>> people = journal.people();
    if (!people) return;
    std::set<std::string> named;
    for (const Person& person : *people) named.insert(nameKey(person.name));
    for (const Person& person : match.setup().people)
        if (!named.contains(nameKey(person.name))) people->push_back(person);
    match.setPeople(std::move(*people));
}

}  // namespace layon
