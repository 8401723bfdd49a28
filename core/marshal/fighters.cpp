#include <algorithm>
#include <set>

#include "core/herald/chronicle.h"
#include "core/marshal/log.h"
#include "core/marshal/questions.h"
#include "core/match/recast.h"
#include "core/match/stand_in.h"
#include "core/text/text.h"

// 11.1, 11.3 and 12.8: who plays a piece.
namespace layon::marshal {
namespace {

// Everyone who leads a team, or plays or has played a piece, with where they are now.
std::map<std::string, std::string> placesOfPeople(const Scene& scene) {
    const Setup& setup = scene.match.setup();
    const std::string hasPlayed = scene.say(Phrase{"Has played in this match"});
    std::map<std::string, std::string> places;
    for (const auto& [piece, name] : setup.fighters) places[name] = hasPlayed;
    for (const Step& step : scene.match.steps()) {
        if (!step.stands()) continue;
        if (const auto* assign = std::get_if<action::Assign>(&step.entry.action)) places[assign->name] = hasPlayed;
        if (const auto* sub = std::get_if<action::Substitute>(&step.entry.action)) places[sub->name] = hasPlayed;
    }
    for (const PieceView& piece : scene.view.pieces)
        places[scene.fighter(piece.home)] =
            scene.say(Phrase{"%1 · %2", {scene.teamName(piece.team), scene.whereabouts(piece, scene.view)}});
    for (const Team team : bothTeams) places[setup.teams[team].leader] = scene.say(Phrase{"A leader never fights"});
    places.erase("");
    return places;
}

// A name that is new to the match, so that a substitute can come in with no keyboard and be named later.
std::string spareName(const Scene& scene) {
    std::set<std::string> taken;
    for (const auto& [name, place] : placesOfPeople(scene)) taken.insert(nameKey(name));
    int number = 1;
    while (taken.contains(nameKey(standInName(number)))) ++number;
    return standInName(number);
}

Page peoplePage(const Scene& scene, Page page, const PieceView& piece) {
    page.part = Part::People;
    page.subject = scene.pieceTile(piece);
    page.team = scene.match.setup().teams[piece.team].name;
    page.placed = placesOfPeople(scene);
    return page;
}

Result<Page> askWhetherToOverrule(const Scene& scene, const Recording& recording) {
    if (const Checked open = scene.allows(recording.actions.front()); !open) return refusalOf(open);
    const auto hindrance = scene.hindrances.find(nameKey(recording.overruled));
    Page page = scene.page(Phrase{"Let them fight all the same?"}, Phrase{"Back chooses someone else."}, noRule);
    page.subject = {.label = recording.overruled,
                    .detail = hindrance == scene.hindrances.end() ? "" : hindrance->second,
                    .icon = "warning",
                    .isName = true};
    page.sections = {{.tiles = {scene.tile("overrule", Phrase{"Overrule"}, Phrase{"It goes in the marshal’s report"},
                                           "check", recording)}}};
    return page;
}

// Someone who is not ready comes in only if the marshal says so.
Response bringingIn(const Hindrances& hindrances, const std::string& name, Recording recording) {
    if (!hindrances.contains(nameKey(name))) return recording;
    recording.overruled = name;
    return next(askWhetherToOverrule, recording);
}

Tile reuseTile(const Scene& scene, const PieceView& from, const Recording& recording) {
    if (const Checked open = scene.allows(recording.actions.front()); !open) return scene.pieceTile(from, open.error());
    const std::string& name = scene.fighter(from.home);
    Tile tile = scene.pieceTile(from, bringingIn(scene.hindrances, name, recording));
    if (const auto hindrance = scene.hindrances.find(nameKey(name)); hindrance != scene.hindrances.end())
        tile.detail = hindrance->second;
    return tile;
}

bool isReadyTile(const Tile& tile) { return std::holds_alternative<Recording>(tile.response); }

Tile unnamedTile(const Scene& scene, Recording recording) {
    return scene.tile("unnamed", Phrase{"Someone new, to be named later"},
                      Phrase{"Recorded as “%1” until a name is assigned", {spareName(scene)}}, "people",
                      std::move(recording));
}

// The request is one person's: it lapses if an undo takes the piece off or gives it another fighter.
struct Request {
    Home piece;
    std::string fighter;
};

Result<action::Substitute> spareFor(const Scene& scene, const Request& request) {
    const PieceView& piece = scene.view[request.piece];
    if (!piece.onBoard()) return refuse("That piece is no longer on the board", Rule{"11.1"});
    if (scene.fighter(piece.home) != request.fighter) return refuse("That piece has another fighter now", Rule{"11.1"});
    action::Substitute spare{piece.square, spareName(scene)};
    if (const Checked open = scene.allows(spare); !open) return refusalOf(open);
    return spare;
}

Result<Page> askWhoComesIn(const Scene& scene, const Request& request) {
    const Result<action::Substitute> spare = spareFor(scene, request);
    if (!spare) return refusalOf(spare);
    const PieceView& piece = scene.view[request.piece];
    Page page =
        peoplePage(scene,
                   scene.page(Phrase{"Who comes in?"},
                              Phrase{"Someone new to the match, or one enlisted from the other team."}, Rule{"11.1"}),
                   piece);
    page.withText = [square = piece.square, hindrances = scene.hindrances](const std::string& name) {
        return bringingIn(hindrances, name, {{action::Substitute{square, name}}});
    };

    page.sections.push_back({.size = Section::Size::Wide, .tiles = {unnamedTile(scene, {{*spare}})}});

    Section enlisted =
        scene.section(Phrase{"Enlist from %1", {scene.teamName(other(piece.team))}}, Section::Size::Wide);
    for (const PieceView& from : scene.view.pieces)
        if (from.team != piece.team && !from.onBoard() && from.status != Status::Absent)
            enlisted.tiles.push_back(reuseTile(scene, from, {{action::Substitute{piece.square, {}, from.home}}}));
    std::ranges::stable_partition(enlisted.tiles, isReadyTile);
    if (!enlisted.tiles.empty()) page.sections.push_back(std::move(enlisted));
    return page;
}

Result<Page> askWhetherRequested(const Scene& scene, const Request& request) {
    if (const auto spare = spareFor(scene, request); !spare) return refusalOf(spare);
    const PieceView& piece = scene.view[request.piece];
    const Count count = *scene.view.teams[piece.team].substitutions;
    Page page = scene.page(Phrase{"Did this fighter ask for it?"},
                           Phrase{"A piece is substituted only at its own request."}, Rule{"11.1"});
    page.subject = scene.pieceTile(piece);
    page.sections = {
        {.tiles = {scene.tile("asked", Phrase{"Yes, they asked…"},
                              Phrase{"Uses substitution %1 of %2", {spell(count.used + 1), spell(count.limit)}},
                              "check", next(askWhoComesIn, request)),
                   scene.tile("not-asked", Phrase{"No, the marshal is replacing them…"},
                              Phrase{"For safety, assign another fighter. It uses no substitution."}, "people",
                              next(askWhoPlays, piece.home))}}};
    return page;
}

Page assigningPage(const Scene& scene, Home home, const Phrase& title, const std::optional<Incident>& incident) {
    const PieceView& piece = scene.view[home];
    Page page = peoplePage(
        scene, scene.page(title, Phrase{"Anyone but a leader. Tap New to sign in a late arrival."}, Rule{"11.3"}),
        piece);
    const auto assigning = [where = nameOf(piece), incident](const std::string& name) {
        return Recording{.actions = {action::Assign{where, name}}, .incident = incident};
    };
    page.withText = [assigning, hindrances = scene.hindrances](const std::string& name) {
        return bringingIn(hindrances, name, assigning(name));
    };
    if (incident)
        page.sections = {{.size = Section::Size::Wide, .tiles = {unnamedTile(scene, assigning(spareName(scene)))}}};

    // A small group reuses its fallen.
    Section idle = scene.section(Phrase{"Fighters off the board"}, Section::Size::Wide);
    for (const Team team : {piece.team, other(piece.team)})
        for (const PieceView& from : scene.view.pieces) {
            const std::string& name = scene.fighter(from.home);
            if (from.team == team && !from.onBoard() && !name.empty() && name != scene.fighter(home))
                idle.tiles.push_back(reuseTile(scene, from, assigning(name)));
        }
    std::ranges::stable_partition(idle.tiles, isReadyTile);
    if (!idle.tiles.empty()) page.sections.push_back(std::move(idle));
    return page;
}

Result<Page> askWhoItWas(const Scene& scene, Home home, std::size_t step) {
    const std::vector<Step>& steps = scene.match.steps();
    const std::string& recorded = steps[step].after.lineup->fighter(home);
    const std::vector values{herald::matchTime(steps[step].after.at), recorded};
    const Phrase hint = recorded.empty()
                            ? Phrase{"From %1, until the piece next changed hands.", values}
                            : Phrase{"In place of %2, from %1 until the piece next changed hands.", values};
    Page page = peoplePage(scene, scene.page(Phrase{"Who was it really?"}, hint, Rule{"12.8"}), scene.view[home]);
    page.withText = [home, after = steps[step].played](const std::string& name) {
        return Recording{{action::Played{home, name, after}}};
    };
    return page;
}

Result<Page> askSinceWhen(const Scene& scene, Home home) {
    Page page =
        scene.page(Phrase{"Since when?"}, Phrase{"Tap the last line before they took the piece."}, Rule{"12.8"});
    page.part = Part::Log;
    page.subject = scene.pieceTile(scene.view[home]);
    page.steps = linesOfLog(scene.match);
    page.withStep = [home](std::size_t step) { return next(askWhoItWas, home, step); };
    page.primary = scene.tile("from-start", Phrase{"From the start"}, {}, "first", page.withStep(0));
    return page;
}

Page pieceChoice(const Scene& scene, Page page, Result<Page> (*then)(const Scene&, Home)) {
    const auto pick = [&](const PieceView& piece) { return next(then, piece.home); };
    offerStandingPieces(scene, page, pick);
    offerOtherPieces(scene, page, pick);
    return page;
}

}  // namespace

Result<Page> askSubstitute(const Scene& scene, std::optional<Team> team) {
    const std::string name = spareName(scene);
    Actions candidates;
    for (const PieceView& piece : scene.view.pieces)
        if (piece.onBoard() && team.value_or(piece.team) == piece.team)
            candidates.emplace_back(action::Substitute{piece.square, name});
    if (const Checked open = scene.allowsAny(candidates); !open) return refusalOf(open);

    Page page = scene.page(Phrase{"Which piece wants a substitute?"}, Phrase{"Tap it on the board."}, Rule{"11.1"});
    offerStandingPieces(scene, page, [&](const PieceView& piece) -> Response {
        if (const Checked open = scene.allows(action::Substitute{piece.square, name}); !open) return open.error();
        return next(askWhetherRequested, Request{piece.home, scene.fighter(piece.home)});
    });
    Section counts{.size = Section::Size::Wide};
    for (const Team each : bothTeams) {
        const Count count = *scene.view.teams[each].substitutions;
        counts.tiles.push_back(
            scene.teamTile(each, Phrase{"Substitutions used: %1 of %2", {spell(count.used), spell(count.limit)}}));
    }
    page.sections = {counts};
    return page;
}

Result<Page> askAssign(const Scene& scene) {
    const Phrase hint{"Tap a piece, on the board or off it. No substitution is used."};
    return pieceChoice(scene, scene.page(Phrase{"Which piece gets a fighter?"}, hint, Rule{"11.3"}), askWhoPlays);
}

Result<Page> askWhoPlays(const Scene& scene, Home home) {
    return assigningPage(scene, home, Phrase{"Who plays this piece?"}, std::nullopt);
}

Result<Page> askWhoTakesOver(const Scene& scene, Home home, const Incident& incident) {
    return assigningPage(scene, home, Phrase{"Who takes the piece over?"}, incident);
}

Result<Page> askWhoReallyPlayed(const Scene& scene) {
    const Phrase hint{"Tap a piece, on the board or off it. Its combats go to the right person."};
    return pieceChoice(scene, scene.page(Phrase{"Which piece had the wrong name?"}, hint, Rule{"12.8"}), askSinceWhen);
}

}  // namespace layon::marshal
