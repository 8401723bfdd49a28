#include "app/gui/setup/setup_memory.h"

#include "core/catalog/catalog.h"
#include "core/record/record.h"
#include "db/people.h"

namespace layon::gui {
namespace {

constexpr auto draftKey = "setup-draft";

std::string houseKey(const std::string& game) { return "house-" + game; }

std::optional<Setup> read(const ArchiveDoor& door, const std::string& key) {
    const std::string text = door.setting(key);
    if (text.empty()) return std::nullopt;
    const auto match = record::replay(text);
    return match ? std::optional{match->setup()} : std::nullopt;
}

void write(ArchiveDoor& door, const std::string& key, const Setup& setup) {
    door.keep(key, record::writeSetup(setup, record::Audience::Public));
}

std::vector<std::string*> namesIn(Setup& setup) {
    std::vector<std::string*> names;
    names.reserve(setup.fighters.size());
    for (auto& [piece, name] : setup.fighters) names.push_back(&name);
    for (TeamSetup& team : setup.teams.values) names.insert(names.end(), {&team.leader, &team.herald, &team.bard});
    return names;
}

}  // namespace

std::optional<Setup> keptDraft(const ArchiveDoor& door) {
    std::optional<Setup> kept = read(door, draftKey);
    if (!kept) return kept;
    Setup respelled = *kept;
    for (std::string* name : namesIn(respelled)) {
        const Person* then = personNamed(*kept, *name);
        if (!then) continue;
        if (const auto now = db::personWithId(door.read(), then->id)) *name = now->name;
    }
    if (startMatch(respelled)) kept = respelled;  // Not if a leader and a fighter have turned out to be one (1.3).
    kept->people.clear();
    return kept;
}

// With each person's id, so that a name that is corrected meanwhile reads right.
void keepDraft(ArchiveDoor& door, const Setup& setup) {
    Setup kept = setup;
    for (const std::string* name : namesIn(kept)) {
        const std::optional<Person> person = db::personWithName(door.read(), *name).value_or(std::nullopt);
        if (person) kept.people.push_back({.name = *name, .id = person->id});
    }
    write(door, draftKey, kept);
}

void forgetDraft(ArchiveDoor& door) { door.keep(draftKey, ""); }

Setup houseSetup(const ArchiveDoor& door, const std::string& game) {
    return read(door, houseKey(game)).value_or(Setup{.game = game});
}

void rememberHouse(ArchiveDoor& door, const Setup& setup) {
    write(door, houseKey(setup.game), {.game = setup.game, .options = setup.options, .style = setup.style});
}

}  // namespace layon::gui
