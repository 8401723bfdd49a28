#include "app/gui/setup/setup_memory.h"

#include <tuple>

#include "core/catalog/catalog.h"
#include "core/record/record.h"
#include "db/people.h"
#include "db/settings.h"

namespace layon::gui {
namespace {

constexpr auto draftKey = "setup-draft";

std::string houseKey(const std::string& game) { return "house-" + game; }

std::optional<Setup> read(db::Archive& archive, const std::string& key) {
    const std::string text = db::setting(archive, key);
    if (text.empty()) return std::nullopt;
    const auto match = record::replay(text);
    return match ? std::optional{match->setup()} : std::nullopt;
}

void write(db::Archive& archive, const std::string& key, const Setup& setup) {
    std::ignore = db::setSetting(archive, key, record::writeSetup(setup, record::Audience::Public));
}

std::vector<std::string*> namesIn(Setup& setup) {
    std::vector<std::string*> names;
    names.reserve(setup.fighters.size());
    for (auto& [piece, name] : setup.fighters) names.push_back(&name);
    for (TeamSetup& team : setup.teams.values) names.insert(names.end(), {&team.leader, &team.herald, &team.bard});
    return names;
}

}  // namespace

std::optional<Setup> keptDraft(db::Archive& archive) {
    std::optional<Setup> kept = read(archive, draftKey);
    if (!kept) return kept;
    Setup respelled = *kept;
    for (std::string* name : namesIn(respelled)) {
        const Person* then = personNamed(*kept, *name);
        if (!then) continue;
        if (const auto now = db::personWithId(archive, then->id)) *name = now->name;
    }
    if (startMatch(respelled)) kept = respelled;  // Not if a leader and a fighter have turned out to be one (1.3).
    kept->people.clear();
    return kept;
}

// With each person's id, so that a name that is corrected meanwhile reads right.
void keepDraft(db::Archive& archive, const Setup& setup) {
    Setup kept = setup;
    for (const std::string* name : namesIn(kept)) {
        const std::optional<Person> person = db::personWithName(archive, *name).value_or(std::nullopt);
        if (person) kept.people.push_back({.name = *name, .id = person->id});
    }
    write(archive, draftKey, kept);
}

void forgetDraft(db::Archive& archive) { std::ignore = db::setSetting(archive, draftKey, ""); }

Setup houseSetup(db::Archive& archive, const std::string& game) {
    return read(archive, houseKey(game)).value_or(Setup{.game = game});
}

void rememberHouse(db::Archive& archive, const Setup& setup) {
    write(archive, houseKey(setup.game), {.game = setup.game, .options = setup.options, .style = setup.style});
}

}  // namespace layon::gui
