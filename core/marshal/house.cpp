#include <algorithm>

#include "core/catalog/words.h"
#include "core/marshal/questions.h"
#include "core/match/waiting.h"

// 12.2 and 12.3: the house options and the clock.
namespace layon::marshal {
namespace {

// One that ends the match goes last, or the others would be refused.
Actions actionsFor(const Scene& scene, const OptionValues& chosen) {
    Actions actions;
    for (const auto& [name, value] : chosen) actions.emplace_back(action::House{name, value});
    std::ranges::stable_partition(actions, [&](const Action& action) { return scene.endingBy(action).empty(); });
    return actions;
}

Response offerAll(const Scene& scene, const Actions& actions) {
    if (actions.empty()) return refuse("Nothing has been changed", Rule{"12.2"}).value();
    for (const Action& action : actions)
        if (const Checked allowed = scene.allows(action); !allowed) return allowed.error();
    return Recording{actions};
}

std::string summaryOf(const Scene& scene, const OptionValues& chosen) {
    std::string summary;
    for (const auto& [name, value] : chosen)
        summary +=
            scene.say(Phrase{"%1: %2.",
                             {scene.say(wordsOfOption(name).title), optionValueLabel(name, value, scene.translate)}}) +
            ' ';
    return summary;
}

// A stepper passes through many values, so nothing is recorded until the marshal is done.
Result<Page> askChosenOptions(const Scene& scene, OptionValues chosen) {
    if (scene.view.prompt == Prompt::Over) return notNow(Prompt::Over, Rule{"11.4"});
    Page page = scene.page(Phrase{"House options"}, Phrase{"A change holds from now on."}, Rule{"12.2"});
    page.part = Part::Options;
    page.options = scene.match.now().options->values();
    std::erase_if(chosen, [&](const auto& option) { return page.options[option.first] == option.second; });
    for (const auto& [name, value] : chosen) page.options[name] = value;
    page.withOption = [chosen](const std::string& name, const std::string& value) {
        OptionValues more = chosen;
        more[name] = value;
        return instead(askChosenOptions, more);
    };

    const Actions actions = actionsFor(scene, chosen);
    page.primary = scene.tile("apply", Phrase{"Change"}, {}, "check", offerAll(scene, actions));
    const std::string ending = actions.empty() ? "" : scene.endingBy(actions.back());
    page.verdict = ending.empty() ? summaryOf(scene, chosen) : ending;
    return page;
}

}  // namespace

Tile clockStopTile(const Scene& scene) {
    if (scene.match.now().clock().value_or(ClockReading{}).stopped)
        return scene.tile("clock-start", Phrase{"Start the move clock"}, {}, "play",
                          scene.offer(action::ClockStop{false}));
    return scene.tile("clock-stop", Phrase{"Stop the move clock"}, Phrase{"No hold is called"}, "pause",
                      scene.offer(action::ClockStop{true}));
}

Result<Page> askOptions(const Scene& scene) { return askChosenOptions(scene, {}); }

Result<Page> askClock(const Scene& scene) {
    if (const Checked open = scene.allows(action::ClockRestart{}); !open) return refusalOf(open);
    const auto add = [&](int seconds, const Phrase& label) {
        return scene.tile("add-" + spell(seconds), label, {}, "plus",
                          Recording{{action::ClockAdd{std::chrono::seconds{seconds}}}, Then::StayOpen});
    };

    Page page = scene.page(Phrase{"Clock"}, Phrase{"Only the clock that is running now is changed."}, Rule{"12.3"});
    page.part = Part::Clock;
    page.sections = {{.tiles = {add(15, Phrase{"15 seconds"}), add(30, Phrase{"30 seconds"}),
                                add(60, Phrase{"1 minute"}), add(120, Phrase{"2 minutes"})}},
                     {.tiles = {scene.tile("restart", Phrase{"Restart it"}, Phrase{"Its full time, from now"}, "redo",
                                           Recording{{action::ClockRestart{}}, Then::StayOpen})}}};
    if (scene.view.prompt == Prompt::Move) page.sections.back().tiles.push_back(clockStopTile(scene));
    return page;
}

}  // namespace layon::marshal
