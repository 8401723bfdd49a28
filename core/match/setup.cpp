#include "core/match/setup.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon {

Tincture colourOf(const Setup& setup, Team team) {
    if (setup.teams[team].colour) return *setup.teams[team].colour;
    const bool takesAzure = team == Team::White ? setup.teams[Team::Black].colour != Tincture::Azure
                                                : setup.teams[Team::White].colour == Tincture::Gules;
    return takesAzure ? Tincture::Azure : Tincture::Gules;
}

bool isLeader(const Setup& setup, std::string_view name) {
    const std::string key = nameKey(name);
    return !key.empty() &&
           std::ranges::any_of(bothTeams, [&](Team team) { return nameKey(setup.teams[team].leader) == key; });
}

const Person* personNamed(const Setup& setup, std::string_view name) {
    if (name.empty()) return nullptr;
    auto person = std::ranges::find(setup.people, name, &Person::name);
    if (person == setup.people.end()) {  // Folding is slow, and the spelling nearly always matches.
        const std::string key = nameKey(name);
        person = std::ranges::find_if(setup.people, [&](const Person& each) { return nameKey(each.name) == key; });
    }
    return person == setup.people.end() ? nullptr : &*person;
}

}  // namespace layon
