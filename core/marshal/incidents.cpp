#include "core/marshal/questions.h"

// From a hold: who, what kind, and what was done. Only a change of fighter or a removal goes into the record.
namespace layon::marshal {
namespace {

Page incidentPage(const Scene& scene, std::optional<Home> home, const Phrase& title) {
    Page page = scene.page(title, Phrase{"It is private. Its details can be added afterwards."}, noRule);
    if (home) page.subject = scene.pieceTile(scene.view[*home]);
    return page;
}

Incident incidentOf(const Scene& scene, Home home, Trouble trouble, Remedy remedy) {
    const PieceView& piece = scene.view[home];
    Incident incident{trouble, remedy, scene.fighter(home)};
    incident.piece = scene.say(Phrase{"%1 · %2", {scene.teamName(piece.team), scene.whereabouts(piece, scene.view)}});
    for (const Side side : bothSides)
        if (scene.view.combat && scene.view.combat->fighters[side] == home)
            incident.opponent = scene.fighter(scene.view.combat->fighters[other(side)]);
    return incident;
}

Result<Page> askWhatOfPiece(const Scene& scene, Home home, const Incident& incident) {
    const PieceView& piece = scene.view[home];
    if (!piece.onBoard()) return refuse("That piece is no longer on the board", Rule{"11.2"});
    const action::Remove removal{piece.square, scene.say(Phrase{"Marshal’s ruling"})};  // The reason is public.
    const Checked mayBeRemoved = scene.allows(removal);
    Tile remove = scene.tile(
        "remove", Phrase{"Remove the piece"}, Phrase{"It counts as killed."}, "grave",
        mayBeRemoved ? Response{Recording{.actions = {removal}, .incident = incident}} : mayBeRemoved.error());
    remove.detail += ' ' + verdictOnRemoving(scene, piece);

    Page page = incidentPage(scene, home, Phrase{"What of the piece?"});
    page.sections = {{.tiles = {scene.tile("another", Phrase{"Another fighter…"}, Phrase{"No substitution is used"},
                                           "swap", next(askWhoTakesOver, home, incident)),
                                remove,
                                scene.tile("later", Phrase{"Settle it later"}, Phrase{"With Assign or Remove"}, "skip",
                                           Recording{.incident = incident})}}};
    return page;
}

Result<Page> askTrouble(const Scene& scene, std::optional<Home> home);

Result<Page> askRemedy(const Scene& scene, Home home, Trouble trouble) {
    const auto tile = [&](Remedy remedy, const char* icon) {
        const Incident incident = incidentOf(scene, home, trouble, remedy);
        Response response = Recording{.incident = incident};
        if (remedy == Remedy::Replaced)
            response = next(askWhoTakesOver, home, incident);
        else if (remedy != Remedy::CarriesOn && scene.view[home].onBoard())
            response = next(askWhatOfPiece, home, incident);
        const Phrase detail = incident.putsOut() ? Phrase{"Out for today, until you say otherwise"} : Phrase{};
        return scene.tile(spell(remedy), inWords(remedy), detail, icon, std::move(response));
    };
    Page page = incidentPage(scene, home, Phrase{"What was done?"});
    page.sections = {{.heading = scene.say(inWords(trouble)),
                      .tiles = {tile(Remedy::CarriesOn, "check"), tile(Remedy::Replaced, "swap"),
                                tile(Remedy::Withdrawn, "exit"), tile(Remedy::SentOff, "flag")}},
                     {.size = Section::Size::Small,
                      .tiles = {scene.tile("another-kind", Phrase{"Another kind…"}, {}, "edit",
                                           instead(askTrouble, std::optional{home}))}}};
    return page;
}

Result<Page> askTrouble(const Scene& scene, std::optional<Home> home) {
    Section kinds;
    for (const Trouble trouble : everyTrouble)
        kinds.tiles.push_back(
            scene.tile(spell(trouble), inWords(trouble), {}, {},
                       home ? Response{next(askRemedy, *home, trouble)} : Recording{.incident = Incident{trouble}}));
    Page page = incidentPage(scene, home, Phrase{"What kind of incident?"});
    page.sections = {kinds};
    return page;
}

}  // namespace

Result<Page> askIncident(const Scene& scene, std::optional<Home> piece) {
    if (piece) {
        const std::optional<Trouble> reason = reasonOfHold(scene.match.steps(), scene.match.actionCount());
        return reason ? askRemedy(scene, *piece, *reason) : askTrouble(scene, piece);
    }
    Page page =
        scene.page(Phrase{"Whom is the incident about?"}, Phrase{"Tap a piece, on the board or off it."}, noRule);
    page.sections = {{.size = Section::Size::Small,
                      .tiles = {scene.tile("nobody", Phrase{"No piece…"}, Phrase{"An onlooker, say, or the field"},
                                           "people", next(askTrouble, std::optional<Home>{}))}}};
    const auto pick = [](const PieceView& each) { return next(askIncident, std::optional{each.home}); };
    offerStandingPieces(scene, page, pick);
    offerOtherPieces(scene, page, pick);
    return page;
}

}  // namespace layon::marshal
