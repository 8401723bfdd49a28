#include "app/gui/setup/setup_memory.h"

#include <tuple>

#include "core/record/record.h"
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

}  // namespace

std::optional<Setup> keptDraft(db::Archive& archive) { return read(archive, draftKey); }

void keepDraft(db::Archive& archive, const Setup& setup) { write(archive, draftKey, setup); }

void forgetDraft(db::Archive& archive) { std::ignore = db::setSetting(archive, draftKey, ""); }

Setup houseSetup(db::Archive& archive, const std::string& game) {
    return read(archive, houseKey(game)).value_or(Setup{.game = game});
}

void rememberHouse(db::Archive& archive, const Setup& setup) {
    write(archive, houseKey(setup.game), {.game = setup.game, .options = setup.options, .style = setup.style});
}

}  // namespace layon::gui
