#include "db/merging/notes.h"

#include <algorithm>
#include <set>

#include "db/tables/erasing.h"

namespace layon::db {
namespace {

bool isTextless(const action::Note& note) { return note.isPrivate && note.text.empty(); }

// The text of a withheld note may only fill one that is about the same moment.
using Slot = std::pair<int, decltype(PlacedNote::place)>;

Slot slotOf(const PlacedNote& placed) {
    return {placed.note.kind == action::NoteKind::Remark ? -1 : placed.note.number, placed.place};
}

}  // namespace

std::map<std::size_t, action::Note> mergeNotes(Connection& sql, Num num, const Match& stored, const Match& incoming) {
    std::vector<PlacedNote> theirs = notesOf(incoming);
    if (theirs.empty()) return {};
    const std::vector<Num> rows = sql.findAll("SELECT step FROM private_notes WHERE match_num = ?", {num});
    const std::set<std::size_t> withRow{rows.begin(), rows.end()};

    // Ours that no note of theirs has been paired with yet.
    std::multimap<std::string, std::size_t> byText;
    std::multimap<Slot, std::size_t> withheld;
    std::size_t privateLeft = 0;
    for (const PlacedNote& our : notesOf(stored)) {
        if (!isTextless(our.note))
            byText.emplace(spell(our.note), our.step);
        else if (!withRow.contains(our.step))
            withheld.emplace(slotOf(our), our.step);
        if (our.note.isPrivate) ++privateLeft;
    }

    // Pairs off those that `pair` accepts.
    const auto pairOff = [&](const auto& pair) {
        std::erase_if(theirs, [&](PlacedNote& their) {
            const bool isPaired = pair(their);
            if (isPaired && their.note.isPrivate) --privateLeft;
            return isPaired;
        });
    };
    const auto fill = [&](auto slot, const PlacedNote& their) {
        if (slot == withheld.end() || slot->first.first != slotOf(their).first || !their.note.isPrivate ||
            their.note.text.empty())
            return false;
        sql.run("INSERT INTO private_notes (match_num, step, text) VALUES (?, ?, ?)",
                {num, slot->second, their.note.text});
        withheld.erase(slot);
        return true;
    };
    pairOff([&](const PlacedNote& their) {
        const auto our = byText.find(spell(their.note));
        if (our == byText.end()) return false;
        byText.erase(our);
        return true;
    });
    for (PlacedNote& their : theirs)
        if (wasErased(sql, stored.setup(), their.note)) their.note.text.clear();
    pairOff([&](const PlacedNote& their) { return fill(withheld.find(slotOf(their)), their); });
    // A note that was merged in before may have come to stand later than it did.
    pairOff([&](const PlacedNote& their) { return fill(withheld.lower_bound(slotOf(their)), their); });
    pairOff([&](const PlacedNote& their) { return isTextless(their.note) && privateLeft > 0; });

    std::map<std::size_t, action::Note> missing;
    for (PlacedNote& their : theirs) missing.emplace(their.step, std::move(their.note));
    return missing;
}

std::vector<PlacedNote> notesErasedByPlace(Connection& sql, Num num, const Match& match) {
    const std::vector<Num> steps =
        sql.findAll("SELECT step FROM private_notes WHERE match_num = ? AND text IS NULL AND digest IS NULL", {num});
    if (steps.empty()) return {};
    std::vector<PlacedNote> notes = notesOf(match);
    std::erase_if(notes,
                  [&](const PlacedNote& each) { return std::ranges::count(steps, static_cast<Num>(each.step)) == 0; });
    return notes;
}

std::vector<PlacedNote> notesInPlaceOf(const std::vector<PlacedNote>& erased, const Match& match, const Match& other) {
    if (erased.empty()) return {};
    std::set<std::string> standing;
    for (const PlacedNote& each : notesOf(match))
        if (!isTextless(each.note)) standing.insert(each.note.text);
    std::multiset<decltype(PlacedNote::place)> places;
    for (const PlacedNote& each : erased) places.insert(each.place);

    std::vector<PlacedNote> found;
    for (PlacedNote& each : notesOf(other)) {
        const auto place = places.find(each.place);
        if (!each.note.isPrivate || standing.contains(each.note.text) || place == places.end()) continue;
        places.erase(place);
        found.push_back(std::move(each));
    }
    return found;
}

}  // namespace layon::db
