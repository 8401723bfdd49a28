#include "app/roster/twins.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/text/text.h"

namespace layon::roster {
namespace {

// Comparing each with each takes quadratic time, and no field has so many.
constexpr std::size_t mostCompared = 1000;

// One letter added, dropped or changed, or two exchanged. A number or a lone letter is meant to tell two apart.
bool isSlipOf(std::string_view one, std::string_view other, std::size_t shortest) {
    if (one == other) return true;
    if (one.size() > other.size()) std::swap(one, other);
    if (one.size() < shortest || other.size() - one.size() > 1) return false;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    const std::size_t wordStart = at == 0 ? 0 : other.rfind(' ', at - 1) + 1;
    const std::string_view word = other.substr(wordStart, other.find(' ', at) - wordStart);
    if (word.find_first_of("0123456789") != std::string_view::npos ||
        word.find_first_not_of("ivx") == std::string_view::npos || word.size() < 2)
        return false;
    if (one.size() < other.size()) return one.substr(at) == other.substr(at + 1);
    const bool areExchanged = at + 1 < one.size() && one[at] == other[at + 1] && one[at + 1] == other[at];
    return one.substr(at + (areExchanged ? 2 : 1)) == other.substr(at + (areExchanged ? 2 : 1));
}

std::set<std::string> answeredIn(const std::vector<Spelling>& spellings) {
    std::set<std::string> keys;
    for (const Spelling& spelling : spellings) keys.insert(sheetKey(spelling.typed));
    return keys;
}

// "The Red Team" is "red".
std::string teamKey(const std::string& name) {
    std::string key = searchKey(name);
    for (const std::string_view word : {"the ", "team "})
        if (key.starts_with(word)) key.erase(0, word.size());
    for (const std::string_view word : {" team", " side", " army"})
        if (key.ends_with(word)) key.resize(key.size() - word.size());
    return key;
}

// The rarer spelling is the one that is asked about.
void askAboutTeams(const Preview& preview, const Known& known, const Translate& translate,
                   std::vector<Question>& questions) {
    struct Use {
        std::string name;
        std::string key;
        std::size_t count = 0;
        const RowReading* row = nullptr;  // None if the event has it.
    };
    std::vector<Use> uses;
    std::map<std::string, std::size_t> places;
    const auto meet = [&](const std::string& name, const RowReading* row) {
        const auto [place, isNew] = places.try_emplace(sheetKey(name), uses.size());
        if (isNew) uses.push_back({name, teamKey(name), row ? 0 : preview.rows.size(), row});
        ++uses[place->second].count;
    };
    for (const std::string& team : known.teams) meet(team, nullptr);
    for (const RowReading& row : preview.rows)
        if (row.kind == RowKind::Person && !row.entry.team.empty()) meet(row.entry.team, &row);
    if (uses.size() > mostCompared) return;

    std::ranges::stable_sort(uses, std::greater{}, &Use::count);
    const std::set<std::string> answered = answeredIn(preview.choices.teams);
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        const auto twin =
            std::find_if(uses.begin(), use, [&](const Use& each) { return isSlipOf(each.key, use->key, 3); });
        if (twin == use || !use->row || answered.contains(sheetKey(use->name))) continue;
        const Phrase words{"%1: is the team “%2” the same as “%3”?", {use->row->where, use->name, twin->name}};
        questions.push_back({Question::Kind::SameTeam, say(words, translate), use->row->place, use->name, twin->name});
    }
}

void askAboutPeople(const Preview& preview, const Known& known, const Translate& translate,
                    std::vector<Question>& questions) {
    struct Met {
        const Person* person;
        std::string key;
        std::string modernKey;
    };
    std::vector<Met> met;
    std::map<std::string, const Person*> byModernName;
    std::set<std::string> settled = answeredIn(preview.choices.people);
    const auto meet = [&](const Person& person) {
        met.push_back({&person, searchKey(sheetKey(person.name)), sheetKey(person.modernName)});
        if (!person.modernName.empty()) byModernName.emplace(met.back().modernKey, &person);
    };
    for (const Person& person : known.people) {
        meet(person);
        settled.insert(sheetKey(person.name));
    }

    const bool comparesSpellings = known.people.size() + preview.rows.size() <= mostCompared;
    for (const RowReading& row : preview.rows) {
        if (row.kind != RowKind::Person) continue;
        const Person& person = row.entry.person;
        meet(person);
        const Met& latest = met.back();
        // One word, such as "same" or "none", is no full name.
        const bool hasFullName = latest.modernKey.find(' ') != std::string::npos;
        const Person* twin = hasFullName ? byModernName.at(latest.modernKey) : &person;
        const bool sharesModernName = twin != &person;
        for (auto each = met.begin(); comparesSpellings && twin == &person && each != met.end() - 1; ++each) {
            const bool areTwo = !each->modernKey.empty() && !latest.modernKey.empty() &&
                                !isSlipOf(each->modernKey, latest.modernKey, 3);
            if (!areTwo && isSlipOf(each->key, latest.key, 7)) twin = each->person;
        }
        if (twin == &person || settled.contains(sheetKey(person.name))) continue;
        const std::vector<std::string> values{row.where, person.name, twin->name};
        const Phrase words = sharesModernName
                                 ? Phrase{"%1: is %2 the same person as %3? They have one modern name", values}
                                 : Phrase{"%1: is %2 the same person as %3?", values};
        questions.push_back({Question::Kind::SamePerson, say(words, translate), row.place, person.name, twin->name});
    }
}

void fillBlanks(Entry& entry, const Entry& other) {
    const auto fill = [](auto& ours, const auto& theirs) {
        if (ours == std::decay_t<decltype(ours)>{}) ours = theirs;
    };
    for (const auto detail : {&Person::title, &Person::pronunciation, &Person::pronouns, &Person::group,
                              &Person::modernName, &Person::boast})
        fill(entry.person.*detail, other.person.*detail);
    for (const auto& [column, detail] : signUpColumns) fill(entry.signUp.*detail, other.signUp.*detail);
    fill(entry.team, other.team);
    fill(entry.role, other.role);
    fill(entry.signUp.moreRoles, other.signUp.moreRoles);
}

}  // namespace

void settleRepeats(Preview& preview, const Translate& translate) {
    std::set<std::string> joined;
    for (const auto& [typed, meant] : preview.choices.people)
        if (typed != meant) joined.insert(sheetKey(meant));

    std::map<std::string, RowReading*> standing;
    for (RowReading& row : preview.rows) {
        if (row.kind != RowKind::Person) continue;
        const auto [first, isNew] = standing.try_emplace(sheetKey(row.entry.person.name), &row);
        if (isNew) continue;
        RowReading& earlier = *first->second;
        const auto giveWay = [&](RowReading& loser, RowKind kind, Phrase why) {
            const RowReading& winner = &loser == &row ? earlier : row;
            const bool isAlongside = winner.place.sheet == loser.place.sheet && winner.place.block == loser.place.block;
            why.values = {isAlongside ? say(Phrase{"row %1", {std::to_string(winner.place.row)}}, translate)
                                      : winner.where};
            loser.kind = kind;
            loser.remarks = {say(why, translate)};
        };

        const bool areTwo =
            std::ranges::count(db::contradictions(earlier.entry.person, row.entry.person), &Person::modernName) > 0;
        if (!earlier.time.empty() && !row.time.empty() && !areTwo) {
            const bool isLater = !isEarlier(row.time, earlier.time);
            giveWay(isLater ? earlier : row, RowKind::Superseded, Phrase{"It gives way to the later answer in %1"});
            if (isLater) first->second = &row;
        } else if (joined.contains(first->first)) {
            fillBlanks(earlier.entry, row.entry);
            giveWay(row, RowKind::Superseded, Phrase{"It is the same person as %1"});
        } else {
            giveWay(row, RowKind::LeftOut, Phrase{"It repeats the name in %1"});
        }
    }
}

std::vector<Question> twinsIn(const Preview& preview, const Known& known, const Translate& translate) {
    std::vector<Question> questions;
    askAboutTeams(preview, known, translate, questions);
    askAboutPeople(preview, known, translate, questions);
    return questions;
}

}  // namespace layon::roster
