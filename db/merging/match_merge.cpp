#include "db/merging/match_merge.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/text/text.h"
#include "db/merging/notes.h"
#include "db/sql/transaction.h"
#include "db/sql/writer_lock.h"
#include "db/tables/copies.h"
#include "db/tables/erasing.h"
#include "db/tables/match_table.h"
#include "db/tables/mentions.h"
#include "db/tables/people_table.h"
#include "db/tables/renaming.h"

namespace layon::db {
namespace {

struct Stored {
    Num num = 0;
    Match match;
    Agreement agreement;
};

// Of the stored copies that agree with it, one that has all its play (its own first), or else the longest. On the way
// it learns the text of any note that was erased by its place.
std::optional<Stored> closestTo(Connection& sql, const std::vector<Num>& kin, const Match& incoming,
                                const OwnTimes& times) {
    std::optional<Stored> closest;
    for (const Num num : kin) {
        std::optional<Match> match = readMatchIfSound(sql, num);
        if (!match) continue;
        for (const PlacedNote& erased : notesInPlaceOf(notesErasedByPlace(sql, num, *match), *match, incoming))
            if (!erased.note.text.empty()) eraseNote(sql, match->setup(), erased.note.text);

        std::optional<Agreement> agreement = compare(*match, ownTimesAt(sql, num), incoming, times);
        if (agreement && (!closest || agreement->furtherPlay.size() < closest->agreement.furtherPlay.size()))
            closest = Stored{num, std::move(*match), std::move(*agreement)};
    }
    return closest;
}

// The stored spelling of each name, by the incoming name's key: of the same person, else in the same place.
using Spellings = std::map<std::string, std::string>;

Spellings storedSpellings(Connection& sql, const Stored& stored, const Match& incoming) {
    Spellings spellings;
    for (const Person& person : incoming.setup().people) {
        const Value ours = sql.value("SELECT spelling FROM mentions WHERE match_num = ? AND person_num = ?",
                                     {stored.num, findPerson(sql, person)});
        if (!ours.isNull()) spellings.emplace(nameKey(person.name), ours.text());
    }

    // Notes shift the steps, so the names of the play are paired in their order.
    const auto inPlay = [](const Mentions& mentions, const std::vector<std::size_t>& late) {
        std::vector<std::string> names;
        for (const auto& [place, name] : mentions)
            if (place.first > 0 && (late.empty() || place.first < late.front())) names.push_back(name);
        return names;
    };
    const Mentions ours = mentionsIn(stored.match);
    const Mentions theirs = mentionsIn(incoming);
    for (const auto& [place, name] : theirs)
        if (const auto same = ours.find(place); place.first == 0 && same != ours.end())
            spellings.emplace(nameKey(name), same->second);
    const std::vector<std::string> ourNames = inPlay(ours, stored.agreement.ourAssignments);
    const std::vector<std::string> theirNames = inPlay(theirs, stored.agreement.theirAssignments);
    for (std::size_t index = 0; index < std::min(ourNames.size(), theirNames.size()); ++index)
        spellings.emplace(nameKey(theirNames[index]), ourNames[index]);
    return spellings;
}

// By their step in the incoming match, with the stored spellings.
std::map<std::size_t, Action> missingActions(Connection& sql, const Stored& stored, const Match& incoming) {
    const Spellings spellings = storedSpellings(sql, stored, incoming);
    const auto respelled = [&](std::size_t step) {
        Action action = incoming.steps()[step].entry.action;
        if (std::string* name = nameIn(action))
            if (const auto ours = spellings.find(nameKey(*name)); ours != spellings.end()) *name = ours->second;
        return action;
    };

    std::map<std::size_t, Action> missing;
    for (const std::size_t step : stored.agreement.furtherPlay) missing.emplace(step, respelled(step));
    for (auto& [step, note] : mergeNotes(sql, stored.num, stored.match, incoming))
        missing.emplace(step, std::move(note));

    std::multiset<std::string> assigned;
    for (const std::size_t step : stored.agreement.ourAssignments)
        assigned.insert(nameKey(spell(stored.match.steps()[step].entry.action)));
    for (const std::size_t step : stored.agreement.theirAssignments) {
        Action action = respelled(step);
        if (!assigned.extract(nameKey(spell(action)))) missing.emplace(step, std::move(action));
    }
    return missing;
}

// Stops if the stored names do not allow the rest to be played (1.3, 11.1).
Merged mergeInto(Connection& sql, Stored& stored, const Match& incoming, const OwnTimes& times) {
    Match& match = stored.match;
    if (fillSetup(sql, stored.num, match, incoming)) match = readMatch(sql, stored.num);
    for (const Person& person : incoming.setup().people) {
        // A stranger here may be another spelling, and must not become a second person.
        if (findPerson(sql, person)) meetPerson(sql, person, Details::FillBlanks);
    }

    const std::size_t had = match.actionCount();
    const std::map<std::size_t, Action> missing = missingActions(sql, stored, incoming);
    std::vector<Person> people = incoming.setup().people;
    people.insert(people.end(), match.setup().people.begin(), match.setup().people.end());
    match.setPeople(std::move(people));
    for (const auto& [step, action] : missing) {
        const Entry& theirs = incoming.steps()[step].entry;
        const bool followsItsTap = missing.contains(step - 1) || step - 1 == had;
        require(match.play({action, std::max(theirs.at, match.now().at), theirs.joined && followsItsTap}));
        if (const std::optional<Millis> own = ownTimeOf(incoming, times, step);
            own != match.now().at && std::ranges::binary_search(stored.agreement.furtherPlay, step))
            stored.agreement.learnt[match.actionCount()] = own;
    }
    keepOwnTimes(sql, stored.num, stored.agreement.learnt);

    if (!missing.empty()) {
        const WriterLock lock{sql.path(), match.setup().id};
        appendEntries(sql, stored.num, match, had);
    }
    if (!stored.agreement.furtherPlay.empty()) {
        sql.run("DELETE FROM sightings WHERE match_num = ?", {stored.num});  // It goes on from its last line's time.
        sql.run("UPDATE matches SET binned = 0 WHERE num = ?", {stored.num});
    }
    const bool binned = sql.value("SELECT binned FROM matches WHERE num = ?", {stored.num}).flag();
    return {missing.empty() ? Arrival::AlreadyThere : Arrival::Extended, match.setup().id, missing.size(), binned};
}

Merged storeOrJoin(Connection& sql, const Match& incoming, const OwnTimes& times) {
    Merged merged{Arrival::New, incoming.setup().id.empty() ? newId() : incoming.setup().id, incoming.actionCount()};
    const std::vector<Num> kin = kinOf(sql, merged.id);
    if (std::optional<Stored> closest = closestTo(sql, kin, incoming, times)) {
        const Attempt<Merged> joined = tentatively(sql, [&] { return mergeInto(sql, *closest, incoming, times); });
        if (joined || joined.error().fault == Fault::OtherWriter) return require(joined);
    }
    if (!kin.empty()) merged.arrival = Arrival::KeptBoth;
    if (findMatch(sql, merged.id)) merged.id = idForCopyOf(merged.id);
    keepOwnTimes(sql, insertMatch(sql, incoming, merged.id), times);
    return merged;
}

}  // namespace

Merged mergeMatch(Connection& sql, const Match& incoming, const OwnTimes& times) {
    Merged merged = storeOrJoin(sql, incoming, times);
    followCorrections(sql, requireMatch(sql, merged.id));
    settleCopies(sql, merged.id);
    return merged;
}

}  // namespace layon::db
