#include <algorithm>
#include <set>

#include "core/marshal/questions.h"
#include "core/match/stand_in.h"
#include "core/text/text.h"

// 11.1 and 11.3: who plays a piece.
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
    page.withText = [square = piece.square](const std::string& name) {
        return Recording{{action::Substitute{square, name}}};
    };

    const Tile unnamed =
        scene.tile("unnamed", Phrase{"Someone new, to be named later"},
                   Phrase{"Recorded as “%1” until a name is assigned", {spare->name}}, "people", Recording{{*spare}});
    page.sections.push_back({.size = Section::Size::Wide, .tiles = {unnamed}});

    Section enlisted =
        scene.section(Phrase{"Enlist from %1", {scene.teamName(other(piece.team))}}, Section::Size::Wide);
    for (const PieceView& from : scene.view.pieces)
        if (from.team != piece.team && !from.onBoard() && from.status != Status::Absent)
            enlisted.tiles.push_back(
                scene.pieceTile(from, scene.offer(action::Substitute{piece.square, {}, from.home})));
    std::ranges::stable_partition(enlisted.tiles, [](const Tile& tile) { return !tile.refusal(); });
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
    Page page = scene.page(Phrase{"Which piece gets a fighter?"},
                           Phrase{"Tap a piece, on the board or off it. No substitution is used."}, Rule{"11.3"});
    const auto pick = [](const PieceView& piece) { return next(askWhoPlays, piece.home); };
    offerStandingPieces(scene, page, pick);
    offerOtherPieces(scene, page, pick);
    return page;
}

Result<Page> askWhoPlays(const Scene& scene, Home home) {
    const PieceView& piece = scene.view[home];
    Page page = peoplePage(scene,
                           scene.page(Phrase{"Who plays this piece?"},
                                      Phrase{"Anyone but a leader. Tap New to sign in a late arrival."}, Rule{"11.3"}),
                           piece);
    page.withText = [where = nameOf(piece)](const std::string& name) {
        return Recording{{action::Assign{where, name}}};
    };

    // A small group reuses its fallen.
    Section idle = scene.section(Phrase{"Fighters off the board"}, Section::Size::Wide);
    for (const Team team : {piece.team, other(piece.team)})
        for (const PieceView& from : scene.view.pieces) {
            const std::string& name = scene.fighter(from.home);
            if (from.team == team && !from.onBoard() && !name.empty() && name != scene.fighter(home))
                idle.tiles.push_back(scene.pieceTile(from, scene.offer(action::Assign{nameOf(piece), name})));
        }
    if (!idle.tiles.empty()) page.sections.push_back(std::move(idle));
    return page;
}

}  // namespace layon::marshal
