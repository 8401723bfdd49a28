#include <algorithm>

#include "core/marshal/questions.h"
#include "core/match/waiting.h"
#include "core/prompts/step_label.h"

namespace layon::marshal {
namespace {

Result<Page> showSettings(const Scene& scene) {
    Page page = scene.page(Phrase{"Settings"}, {}, noRule);
    page.part = Part::Settings;
    return page;
}

Tile redoTile(const Scene& scene) {
    const std::vector<std::size_t> coming = scene.match.redoTap();
    if (coming.empty())
        return scene.tile("redo", Phrase{"Redo"}, {}, "redo", refuse("There is nothing to redo", Rule{"11.4"}).value());
    Tile tile = scene.tile("redo", Phrase{"Redo"}, {}, "redo", Redo{});
    tile.detail = prompts::stepLabel(scene.match, coming.back(), scene.translate);
    return tile;
}

Tile adjournTile(const Scene& scene) {
    if (scene.match.now().adjourned)
        return scene.tile("continue", Phrase{"Continue"}, Phrase{"Take up the adjourned match"}, "play",
                          scene.offer(action::Continue{}));
    return scene.tile("adjourn", Phrase{"Adjourn…"}, Phrase{"Stop now, and go on another day"}, "pause",
                      scene.offer(next(askAdjourn)));
}

Tile finishTile(const Scene& scene) {
    Tile tile = scene.tile("finish", Phrase{"Finish by…"}, {}, "last", Errand{Errand::To::FinishBy});
    if (scene.view.prompt == Prompt::Over) tile.response = notNow(Prompt::Over, Rule{"11.4"}).value();
    return tile;
}

Tile computerTile(const Scene& scene) {
    Tile tile = scene.tile("computer", Phrase{"Computer…"}, {}, "computer", Errand{Errand::To::Computer});
    if (scene.view.prompt == Prompt::Over) tile.response = notNow(Prompt::Over, Rule{"11.4"}).value();
    return tile;
}

Result<Page> askMending(const Scene& scene) {
    Section ways;
    const auto add = [&](const char* id, const Phrase& label, const Phrase& detail, const char* icon, const Next& to) {
        ways.tiles.push_back(scene.tile(id, label, detail, icon, scene.offer(to)));
    };
    add("amend", Phrase{"Change an entry…"}, Phrase{"And keep what followed it"}, "edit", next(askAmend));
    add("played", Phrase{"Who really played…"}, Phrase{"Put a name right, from any moment"}, "people",
        next(askWhoReallyPlayed));
    if (scene.match.game().has.rulings)
        add("paper", Phrase{"From paper…"}, Phrase{"Take up a match from the scoresheet"}, "document",
            next(askFromPaper));

    Page page = scene.page(Phrase{"What is to be mended?"}, Phrase{"Undo takes back each of these."}, noRule);
    page.sections = {ways};
    return page;
}

Section powersOf(const Scene& scene) {
    const GameInfo& game = scene.match.game();
    Section powers;
    const auto add = [&](const char* id, const Phrase& label, const Phrase& detail, const char* icon, const Next& to) {
        powers.tiles.push_back(scene.tile(id, label, detail, icon, scene.offer(to)));
    };

    if (game.has.substitutes)
        add("substitute", Phrase{"Substitute…"}, Phrase{"A piece asks for a fresh fighter"}, "swap",
            next(askSubstitute, std::optional<Team>{}));
    if (game.has.ransoms)
        add("ransom", Phrase{"Ransom…"}, Phrase{"Win back a Queen, by ransom or challenge"}, "unlock", next(askRansom));
    add("assign", Phrase{"Assign…"}, Phrase{"Name a piece’s fighter, or sign in a late arrival"}, "people",
        next(askAssign));
    if (game.has.rulings) {
        add("place", Phrase{"Place…"}, Phrase{"Put a piece on an empty square"}, "plus", next(askPlace));
        add("remove", Phrase{"Remove…"}, Phrase{"Take a piece off, as killed"}, "grave", next(askRemove));
    }
    add("note", Phrase{"Note…"}, Phrase{"Private, unless you mark it public"}, "edit", next(askNote));
    add("rewind", Phrase{"Rewind…"}, Phrase{"Read the match log, and go back to any line"}, "first", next(askRewind));
    powers.tiles.push_back(redoTile(scene));
    if (game.has.rulings)
        add("play-stands", Phrase{"Play stands…"}, Phrase{"Too late to rewind: set the match as it is on the field"},
            "document", next(askPlayStands));
    add("mend", Phrase{"Mend…"}, Phrase{"An old entry, a wrong name, or a match on paper"}, "edit", next(askMending));
    if (!std::ranges::all_of(game.options, &OptionSpec::beforePlayOnly))
        add("options", Phrase{"House options…"}, Phrase{"Change one from now on"}, "dice", next(askOptions));
    add("clock", Phrase{"Clock…"}, Phrase{"Add time, restart it or stop it"}, "clock", next(askClock));
    powers.tiles.push_back(adjournTile(scene));
    if (game.has.rulings)
        add("final-combat", Phrase{"Final combat…"}, Phrase{"The Kings settle the match now"}, "crown",
            next(askFinalCombat));
    add("end", Phrase{"End match…"}, Phrase{"Declare a winner or a draw"}, "flag", next(askEnd));
    return powers;
}

}  // namespace

Result<Page> askMenu(const Scene& scene) {
    Page page = scene.page(Phrase{"Marshal"}, {}, noRule);
    page.part = Part::Menu;
    const Section elsewhere{
        .size = Section::Size::Small,
        .tiles = {finishTile(scene), computerTile(scene),
                  scene.tile("rulebook", Phrase{"Rulebook"}, {}, "book", next(showRule, std::string{}, Phrase{})),
                  scene.tile("settings", Phrase{"Settings"}, {}, "settings", next(showSettings)),
                  scene.tile("home", Phrase{"Home"}, {}, "home", Errand{Errand::To::Home})}};
    page.sections = {powersOf(scene), elsewhere};
    return page;
}

Result<Page> showRule(const Scene& scene, const std::string& number, const Phrase& refusal) {
    Page page = scene.page(Phrase{"Rulebook"}, {}, Rule{number});
    page.part = Part::Rulebook;
    if (!refusal.pattern.empty()) page.subject = scene.tile({}, refusal, {}, "warning", {});
    return page;
}

}  // namespace layon::marshal
