#include "db/merge.h"

#include <algorithm>
#include <map>

#include "core/text/text.h"
#include "db/sql/transaction.h"
#include "db/sql/writer_lock.h"
#include "db/tables/match_table.h"
#include "db/tables/mentions.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"
#include "db/tables/search_index.h"

namespace layon::db {
namespace {

// A history that differs is kept under its id plus this and a few digits, so every device can tell its kin.
const std::string copyMark = "-copy-";

constexpr std::size_t longestRoot = 50;  // A record's id has at most 64 characters.

std::string rootOf(const std::string& id) { return id.substr(0, std::min(id.find(copyMark), longestRoot)); }

struct Stored {
    Num num = 0;
    Match match;
};

bool oneContinuesTheOther(const Match& one, const Match& other) {
    if (!sameStart(one, other)) return false;
    for (std::size_t step = 1; step <= std::min(one.actionCount(), other.actionCount()); ++step)
        if (!sameEntry(one.steps()[step].entry, other.steps()[step].entry)) return false;
    return true;
}

// Of the stored histories that agree with it, one that has all its actions (its own first), or else the longest.
std::optional<Stored> closestTo(Connection& sql, const Match& incoming) {
    const std::string& id = incoming.setup().id;
    const std::string root = rootOf(id);
    const std::vector<Num> kin =
        sql.findAll("SELECT num FROM matches WHERE id IN (?, ?) OR id BETWEEN ? AND ? ORDER BY id <> ?",
                    {id, root, root + copyMark, root + copyMark + '~', id});
    std::optional<Stored> closest;
    for (const Num num : kin) {
        std::optional<Match> match = readMatchIfSound(sql, num);
        if (!match || !oneContinuesTheOther(*match, incoming)) continue;
        if (match->actionCount() >= incoming.actionCount()) return Stored{num, std::move(*match)};
        if (!closest || match->actionCount() > closest->match.actionCount()) closest = Stored{num, std::move(*match)};
    }
    return closest;
}

// The stored spelling of each name that the two have in the same place, by the incoming name's key.
using Spellings = std::map<std::string, std::string>;

Spellings storedSpellings(const Match& stored, const Match& incoming) {
    const Mentions ours = mentionsIn(stored);
    Spellings spellings;
    for (const auto& [place, name] : mentionsIn(incoming))
        if (const auto same = ours.find(place); same != ours.end()) spellings.emplace(nameKey(name), same->second);
    return spellings;
}

// False if the stored names do not allow it (1.3, 11.1).
bool playTheRest(Match& stored, const Match& incoming) {
    const Spellings spellings = storedSpellings(stored, incoming);
    std::vector<Person> people = incoming.setup().people;
    people.insert(people.end(), stored.setup().people.begin(), stored.setup().people.end());
    stored.setPeople(std::move(people));

    for (std::size_t step = stored.actionCount() + 1; step <= incoming.actionCount(); ++step) {
        Entry entry = incoming.steps()[step].entry;
        if (std::string* name = nameIn(entry.action)) {
            if (const auto ours = spellings.find(nameKey(*name)); ours != spellings.end()) *name = ours->second;
        }
        if (!stored.play(entry)) return false;
    }
    return true;
}

// Whatever the incoming record knows that the archive does not: details of people, the event, notes' text.
void fillGaps(Connection& sql, const Stored& stored, const Match& incoming) {
    for (const Person& person : incoming.setup().people) {
        // A stranger here may be a corrected name, and must not become a second person.
        if (findPersonWithId(sql, person.id) || findPersonWithName(sql, person.name))
            meetPerson(sql, person, Details::FillBlanks);
    }
    if (incoming.setup().occasion && !stored.match.setup().occasion) {
        sql.run("UPDATE matches SET occasion_num = ? WHERE num = ?",
                {meetOccasion(sql, *incoming.setup().occasion), stored.num});
        reindex(sql, stored.num);
    }
    for (std::size_t step = 1; step <= incoming.actionCount(); ++step) keepPrivateText(sql, stored.num, incoming, step);
}

std::optional<Merged> mergeInto(Connection& sql, Stored stored, const Match& incoming) {
    const std::string id = stored.match.setup().id;
    const std::size_t had = stored.match.actionCount();
    if (!playTheRest(stored.match, incoming)) return std::nullopt;

    const std::size_t added = stored.match.actionCount() - had;
    if (added > 0) {
        const WriterLock lock{sql.path(), id};
        appendEntries(sql, stored.num, stored.match, had);
        sql.run("DELETE FROM sightings WHERE match_num = ?", {stored.num});  // It goes on from its last line's time.
        sql.run("UPDATE matches SET binned = 0 WHERE num = ?", {stored.num});
    }
    fillGaps(sql, stored, incoming);
    const bool binned = sql.value("SELECT binned FROM matches WHERE num = ?", {stored.num}).flag();
    return Merged{added > 0 ? Arrival::Extended : Arrival::AlreadyThere, id, added, binned};
}

Merged merge(Connection& sql, const Match& incoming) {
    Merged merged{Arrival::New, incoming.setup().id, incoming.actionCount()};
    if (merged.id.empty()) {
        merged.id = newId();
    } else {
        if (std::optional<Stored> closest = closestTo(sql, incoming)) {
            if (const auto joined = mergeInto(sql, std::move(*closest), incoming)) return *joined;
        }
        if (findMatch(sql, merged.id)) {
            merged.arrival = Arrival::KeptBoth;
            merged.id = rootOf(merged.id) + copyMark + newId().substr(0, 8);
        }
    }
    insertMatch(sql, incoming, merged.id);
    return merged;
}

bool concernsOneMatch(Fault fault) { return fault == Fault::Refused || fault == Fault::OtherWriter; }

}  // namespace

Attempt<Merged> mergeMatch(Archive& archive, const Match& match) {
    return mergeMatches(archive, {&match, 1}).and_then([](const auto& answers) { return answers.front(); });
}

Attempt<std::vector<Attempt<Merged>>> mergeMatches(Archive& archive, std::span<const Match> matches) {
    return writing(archive, [&](Connection& sql) {
        std::vector<Attempt<Merged>> answers;
        for (const Match& match : matches) {
            sql.run("SAVEPOINT one_match");
            const Attempt<Merged>& answer = answers.emplace_back(attempt([&] { return merge(sql, match); }));
            if (!answer && !concernsOneMatch(answer.error().fault)) throw Stopped{answer.error()};
            if (!answer) sql.run("ROLLBACK TO one_match");
            sql.run("RELEASE one_match");
        }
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
