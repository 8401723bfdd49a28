#include "core/marshal/play_stands.h"

// 12.1 Whose turn it is, the Gambits, the successors and the counters.
namespace layon::marshal {
namespace {

using namespace action;

// A successor or a Gambit.
template <typename Set>
Result<Page> askWhoIsNamed(const Scene& scene, const Correction& correction, Team team, const Phrase& title,
                           const Phrase& office) {
    Result<Page> page = editorPage(scene, correction, title, Phrase{"Tap a piece, on the board or off it."});
    if (!page) return page;
    page->subject = scene.teamTile(team, office);

    // While some other condition fails, nothing can be learnt of this one.
    const auto judged = [&](std::optional<Home> heir) {
        PlayStands stands{correction.changesTo(scene.view), anyReason};
        stands.changes.emplace_back(Set{team, heir});
        return scene.allows(stands);
    };
    const bool isSound = judged(std::nullopt).has_value();
    const auto pick = [&](const PieceView& piece) -> Response {
        if (const Checked fit = judged(piece.home); isSound && !fit) return fit.error();
        return making(correction, Set{team, piece.home});
    };
    page->sections = {{.size = Section::Size::Small,
                       .tiles = {scene.tile("nobody", Phrase{"Nobody is named"}, {}, "close",
                                            making(correction, Set{team, std::nullopt}))}}};
    offerStandingPieces(scene, *page, pick);
    offerOtherPieces(scene, *page, pick);
    return page;
}

template <typename Set>
Result<Page> askCount(const Scene& scene, const Correction& correction, Team team,
                      std::optional<Count> TeamView::* counter, const Phrase& title) {
    Result<Page> page = editorPage(scene, correction, title, {});
    if (!page) return page;
    const Count count = *(page->board->teams[team].*counter);
    page->board.reset();
    page->subject = scene.teamTile(team, Phrase{"Used: %1 of %2", {spell(count.used), spell(count.limit)}});
    Section numbers;
    for (int used = 0; used <= count.limit; ++used)
        numbers.tiles.push_back({.id = "count-" + spell(used),
                                 .label = spell(used),
                                 .response = making(correction, Set{team, used}),
                                 .isChosen = used == count.used});
    page->sections = {numbers};
    return page;
}

Section countersOf(const Scene& scene, const Correction& correction, const View& view, Team team) {
    const TeamView& own = view.teams[team];
    const auto used = [](Count count) { return Phrase{"Used: %1 of %2", {spell(count.used), spell(count.limit)}}; };
    const std::string side = '-' + spell(team);

    Tile turn = scene.tile("turn" + side, Phrase{"Moves next"}, {}, {}, making(correction, SetTurn{team}));
    turn.shield = team;
    turn.isChosen = view.turn == team;
    const auto named = [&](std::optional<Home> home) {
        return home ? Phrase{"%1", {scene.whereabouts(view[*home], view)}} : Phrase{"Nobody is named"};
    };

    Section section{scene.teamName(team)};
    section.tiles = {turn,
                     scene.tile("successor" + side, Phrase{"Successor…"}, named(own.successor), "crown",
                                next(askWhoIsNamed<SetSuccessor>, correction, team, Phrase{"Who is the successor?"},
                                     Phrase{"Its King’s successor"})),
                     scene.tile("gambit" + side, Phrase{"Gambit…"}, named(own.gambit), "flag",
                                next(askWhoIsNamed<SetGambit>, correction, team, Phrase{"Who is the Gambit?"},
                                     Phrase{"Its Gambit"})),
                     scene.tile("substitutions" + side, Phrase{"Substitutions…"}, used(*own.substitutions), "swap",
                                next(askCount<SetSubstitutions>, correction, team, &TeamView::substitutions,
                                     Phrase{"How many substitutions are used?"})),
                     scene.tile("ransoms" + side, Phrase{"Its Queen’s ransoms…"}, used(*own.ransoms), "unlock",
                                next(askCount<SetRansoms>, correction, team, &TeamView::ransoms,
                                     Phrase{"How many ransoms has its Queen had?"}))};
    return section;
}

}  // namespace

Result<Page> askAboutCounters(const Scene& scene, const Correction& correction) {
    return editorPage(scene, correction, Phrase{"Which of these is wrong?"}, {}).map([&](Page page) {
        for (const Team team : bothTeams) page.sections.push_back(countersOf(scene, correction, *page.board, team));
        page.board.reset();
        return page;
    });
}

}  // namespace layon::marshal
